import { copyFileSync } from "node:fs";
import { build } from "esbuild";

const HERE = "packages/dashboard";

/** Writes the dashboard into one flat folder. */
export async function buildDashboard(folder: string): Promise<void> {
  await build({
    entryPoints: {
      app: `${HERE}/src/main.tsx`,
      style: `${HERE}/styles/index.css`,
      index: `${HERE}/index.html`,
      icon: `${HERE}/icon.svg`,
    },
    outdir: folder,
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2023",
    loader: { ".html": "copy", ".svg": "copy", ".woff2": "file" },
  });
  copyFileSync(`${HERE}/node_modules/@fontsource-variable/inter/LICENSE`, `${folder}/font-licence.txt`);
}
