import { cp, mkdir, mkdtemp, readdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { EDDY } from "../support/eddy.ts";

/** The lines of the built command that make up each safeguard, and what they become without it. */
export const SAFEGUARDS: Record<string, [RegExp, string][]> = {
  fencing: [
    [/if token ~= ARGV\[1\] then return nil end/, ""],
    [/if redis\.call\("HGET", KEYS\[1\], "token"\) ~= ARGV\[1\] then return nil end/, ""],
    [/if \(token !== this\.token\)/, "if (false)"],
  ],
  "origin-deduplication": [[/if \(record\d*\.sequence <= last && record\d*\.arrival <= latest\)/, "if (false)"]],
  "delta-deduplication": [[/if \(sequence > last\) this\.#teachEvent/, "this.#teachEvent"]],
};

/** Copies the build without one safeguard, to a folder from which it still finds its native modules. */
export async function buildMutant(safeguard: string): Promise<string> {
  const cache = join(dirname(EDDY), "..", ".cache");
  await mkdir(cache, { recursive: true });
  const folder = await mkdtemp(join(cache, "mutant-"));
  await cp(dirname(EDDY), folder, { recursive: true });
  const files = (await readdir(folder)).filter((name) => /\.(js|lua)$/.test(name)).map((name) => join(folder, name));
  for (const [pattern, replacement] of SAFEGUARDS[safeguard]) {
    const texts = await Promise.all(files.map((file) => readFile(file, "utf8")));
    const at = texts.findIndex((text) => pattern.test(text));
    if (at < 0) throw new Error(`the build no longer holds ${pattern}`);
    await writeFile(files[at], texts[at].replace(pattern, replacement));
  }
  return join(folder, "eddy.js");
}
