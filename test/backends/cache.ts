import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const CACHE = fileURLToPath(new URL("../../.cache", import.meta.url));

/**
 * Returns the folder `.cache/<name>`, filling it on first use. It is filled under another name and then renamed,
 * so an interrupted or concurrent run never sees half of it.
 */
export async function cached(name: string, fill: (folder: string) => Promise<void>): Promise<string> {
  const folder = join(CACHE, name);
  if (existsSync(folder)) return folder;
  console.error(`Provisioning .cache/${name} (first run only)`);
  await mkdir(CACHE, { recursive: true });
  const partial = await mkdtemp(join(CACHE, `partial-${name}-`));
  try {
    await fill(partial);
    await rename(partial, folder);
  } catch (error) {
    const anotherRunFinished = existsSync(folder);
    if (!anotherRunFinished) throw error;
  } finally {
    await rm(partial, { recursive: true, force: true });
  }
  return folder;
}
