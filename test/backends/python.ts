import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { cached } from "./cache.ts";
import { run } from "./process.ts";

/** The path of a Python that has the packages of a requirements file. */
export async function pythonWith(requirements: string): Promise<string> {
  const name = `${basename(dirname(requirements))}-${hash("sha256", readFileSync(requirements)).slice(0, 8)}`;
  const venv = await cached(name, async (folder) => {
    await run("python3", "-m", "venv", folder);
    await run(join(folder, "bin", "python"), "-m", "pip", "install", "--quiet", "--requirement", requirements);
  });
  return join(venv, "bin", "python");
}
