import { readdirSync, readFileSync } from "node:fs";
import type { Metafile } from "esbuild";

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const NOTICE_FILE = /^(licen[cs]e|copying|notice)/i;
/** Its allocator is compiled into the SIMD kernel. */
const ASSEMBLYSCRIPT = "node_modules/assemblyscript";

function noticeOf(folder: string): string {
  const { name, version, license, author } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && NOTICE_FILE.test(entry.name))
    .map((entry) => readFileSync(`${folder}/${entry.name}`, "utf8").trim());
  if (texts.length === 0) {
    if (!license) throw new Error(`${name} is bundled, but states no licence`);
    texts.push(`${license}, as its package.json states${author ? `. By ${author.name ?? author}` : ""}.`);
  }
  return [`===== ${name} ${version} =====`, ...texts].join("\n\n");
}

/** The licence of every library that has code in these bundles. */
export function listLicences(bundles: readonly Metafile[]): string {
  const files = bundles.flatMap(({ outputs }) => Object.values(outputs).flatMap(({ inputs }) => Object.keys(inputs)));
  const folders = new Set([ASSEMBLYSCRIPT, ...files.flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? [])]);
  const notices = [...folders].map(noticeOf).sort();
  return `${["The files of this folder hold code from these libraries.", ...notices].join("\n\n\n")}\n`;
}
