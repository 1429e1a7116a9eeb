import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { ENVIRONMENT } from "./disk.ts";

// A sound file may also be short, by free pages that were never written, so only reading all of it can tell.
const TRIAL = `
  const [, lmdb, options, file] = process.argv;
  const root = require(lmdb).open(JSON.parse(options));
  const { lastPageNumber, pageSize } = root.getStats();
  const names = [...root.getKeys()].map((name) => name.toString().replace(/\\0$/, ""));
  if (require("node:fs").statSync(file).size < (lastPageNumber + 1) * pageSize) {
    for (const name of names) for (const _ of root.openDB({ name, encoding: "binary", keyEncoding: "binary" }).getRange());
  }
`;

/**
 * Refuses a data file that is cut short, as by a copy that did not finish. lmdb maps the file into memory, where a
 * missing page kills the process with a signal and no error, so a child process tries it first.
 */
export async function refuseDamage(folder: string): Promise<void> {
  const file = join(folder, "data.mdb");
  if (!existsSync(file)) return;
  const lmdb = createRequire(import.meta.url).resolve("lmdb");
  const options = JSON.stringify({ ...ENVIRONMENT, path: folder });
  const [, signal] = await once(
    spawn(process.execPath, ["-e", TRIAL, lmdb, options, file], { stdio: "ignore" }),
    "exit",
  );
  if (signal === "SIGBUS" || signal === "SIGSEGV" || signal === "SIGABRT") {
    throw new Error("data.mdb is damaged or cut short; restore it from a backup, or choose another --data");
  }
}
