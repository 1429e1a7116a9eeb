import { stat } from "node:fs/promises";
import { OperatorError } from "@eddy/contracts";
import cliProgress from "cli-progress";

export interface Progress {
  advance(bytes: number): void;
  /** Prints a line without tearing the bar. */
  log(message: string): void;
  stop(): void;
}

/** Also finds a mistyped name before the files ahead of it are sent. */
async function sizeOf(path: string): Promise<number> {
  if (path === "-") return 0;
  const stats = await stat(path).catch((error: NodeJS.ErrnoException) => {
    throw new OperatorError(`${path}: ${error.code === "ENOENT" ? "no such file" : error.message}`);
  });
  if (stats.isDirectory()) throw new OperatorError(`${path}: is a folder; name its files, as in ${path}/*.csv`);
  return stats.size;
}

/** A bar on standard error, drawn only on a terminal. A pipe has no size, so it gets a plain count. */
export async function startProgress(paths: readonly string[], countRows: () => number): Promise<Progress> {
  const sizes = await Promise.all(paths.map(sizeOf));
  const total = sizes.reduce((sum, size) => sum + size, 0);
  const bar = new cliProgress.SingleBar({
    format: sizes.includes(0) ? "{rows} rows" : "[{bar}] {percentage}% | {rows} rows | {eta_formatted} left",
    clearOnComplete: true,
    linewrap: true,
  });
  bar.start(total, 0, { rows: 0 });
  return {
    advance: (bytes) => bar.increment(bytes, { rows: countRows().toLocaleString("en") }),
    log: (message) => process.stderr.write(`${process.stderr.isTTY ? "\r\x1b[K" : ""}${message}\n`),
    stop: () => bar.stop(),
  };
}
