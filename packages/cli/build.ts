// Bundles the command into dist/. Only the root's native dependencies stay outside, so that an installed package
// gets the patched kafkajs too.
import { copyFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import manifest from "../../package.json" with { type: "json" };
import { buildClient } from "../client/build.ts";
import { buildDashboard } from "../dashboard/build.ts";
import { listLicences } from "./licences.ts";

const SCRIPTS = "packages/runtime/src/store/redis";

rmSync("dist", { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: { eddy: "packages/cli/src/main.ts" },
  outdir: "dist",
  bundle: true,
  splitting: true,
  metafile: true,
  format: "esm",
  platform: "node",
  target: "node26",
  external: Object.keys(manifest.dependencies),
  // Bundled CommonJS packages call `require` for Node's own modules.
  banner: {
    js: 'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);',
  },
});
for (const name of readdirSync(SCRIPTS)) if (name.endsWith(".lua")) copyFileSync(`${SCRIPTS}/${name}`, `dist/${name}`);
const others = await Promise.all([buildDashboard("dist/dashboard"), buildClient("dist/client")]);
writeFileSync("dist/third-party-licences.txt", listLicences([metafile, ...others]));
