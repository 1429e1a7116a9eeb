import { createWriteStream, rmSync } from "node:fs";
import { rename, stat } from "node:fs/promises";
import { PassThrough } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { OperatorError } from "@eddy/contracts";

/** The file appears whole or not at all, so that half of it is never taken for all. A name in .gz compresses. */
export async function writeWhole(path: string, text: AsyncIterable<string>): Promise<void> {
  const held = await stat(path).catch(() => undefined);
  if (held && !held.isFile()) throw new OperatorError(`${path}: cannot be written: it is not a file`);
  const draft = `${path}.${process.pid}.part`;
  try {
    const coder = /\.gz$/i.test(path) ? createGzip() : new PassThrough();
    await pipeline(text, coder, createWriteStream(draft, { flush: true, mode: held?.mode }));
    await rename(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    const { syscall, message } = error as NodeJS.ErrnoException;
    throw syscall ? new OperatorError(`${path}: cannot be written: ${message}`) : error;
  }
}
