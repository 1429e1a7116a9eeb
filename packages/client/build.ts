import { execFileSync } from "node:child_process";
import { cpSync, rmSync } from "node:fs";
import { build, type Metafile } from "esbuild";

/** Writes the client and its declarations into a folder. */
export async function buildClient(folder: string): Promise<Metafile> {
  const { metafile } = await build({
    entryPoints: ["packages/client/src/index.ts"],
    outdir: folder,
    bundle: true,
    minify: true,
    metafile: true,
    format: "esm",
    target: "es2020",
  });
  // The compiler declares the contracts too, which the client's declarations do not need.
  const all = `${folder}/declarations`;
  const flags = ["--project", "packages/client/tsconfig.build.json", "--outDir", all];
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", ...flags], { stdio: "inherit" });
  cpSync(`${all}/client/src`, folder, { recursive: true });
  rmSync(all, { recursive: true });
  return metafile;
}
