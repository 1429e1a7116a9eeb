# npm reads the root package.json for an install from git, so that file cannot depend on a `workspace:` package.
packages:
  - packages/*
  - services/*
  - bench
  - test

# Native modules ship prebuilt in their npm packages, so no install script has to run. The root's `prepare` must not:
# it is for npm, and calls pnpm.
ignoreScripts: true
patchedDependencies:
  kafkajs@2.2.4: patches/kafkajs@2.2.4.patch
