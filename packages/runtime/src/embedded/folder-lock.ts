import { closeSync, mkdirSync, openSync } from "node:fs";
import { join } from "node:path";
import { tryLock } from "fs-native-extensions";

/**
 * Makes the folder, claims it, and gives the function that releases it. The operating system holds the lock and drops
 * it when the process dies, so the file means nothing by itself and is never removed.
 */
export function lockFolder(folder: string): () => void {
  mkdirSync(folder, { recursive: true });
  const file = openSync(join(folder, "eddy.lock"), "a");
  try {
    if (!tryLock(file)) throw new Error("another Eddy process is using it; stop that one, or choose another --data");
  } catch (error) {
    closeSync(file);
    throw error;
  }
  return () => closeSync(file);
}
