packages:
  - packages/*
  - services/*

# Native modules ship prebuilt in their npm packages, so no install script has to run.
ignoredBuiltDependencies:
  - cpu-features
  - esbuild
  - lmdb
  - msgpackr-extract
  - protobufjs
  - ssh2
  - usearch
patchedDependencies:
  kafkajs@2.2.4: patches/kafkajs@2.2.4.patch
