import { build, type Metafile } from "esbuild";

const HERE = "packages/dashboard";

/** Writes the dashboard into one flat folder. */
export async function buildDashboard(folder: string): Promise<Metafile> {
  const { metafile } = await build({
    entryPoints: {
      app: `${HERE}/src/main.tsx`,
      style: `${HERE}/styles/index.css`,
      index: `${HERE}/index.html`,
      icon: `${HERE}/icon.svg`,
    },
    outdir: folder,
    bundle: true,
    minify: true,
    metafile: true,
    format: "esm",
    target: "es2023",
    loader: { ".html": "copy", ".svg": "copy", ".woff2": "file" },
  });
  return metafile;
}
