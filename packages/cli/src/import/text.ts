import { createReadStream } from "node:fs";
import { pipeline, type Readable } from "node:stream";
import { TextDecoder } from "node:util";
import { createGunzip } from "node:zlib";
import { OperatorError } from "@eddy/contracts";

export function countLineBreaks(text: string): number {
  return text.match(/\r\n?|\n/g)?.length ?? 0;
}

async function* readBytes(path: string, onBytes?: (bytes: number) => void): AsyncGenerator<Buffer> {
  const file: Readable = path === "-" ? process.stdin : createReadStream(path);
  async function* counted(): AsyncGenerator<Buffer> {
    for await (const chunk of file) {
      onBytes?.(chunk.length);
      yield chunk;
    }
  }
  try {
    // The pipeline passes its errors to the last stream, where the loop meets them.
    yield* /\.gz$/i.test(path) ? pipeline(counted(), createGunzip({ chunkSize: 1 << 16 }), () => {}) : counted();
  } catch (error) {
    throw new OperatorError(`cannot be read: ${(error as Error).message}`);
  }
}

/** Streams a file, or standard input for `-`, as text without its byte-order mark. */
export async function* readText(
  path: string,
  encoding = "utf-8",
  onBytes?: (bytes: number) => void,
): AsyncGenerator<string> {
  const decoder = new TextDecoder(encoding, { fatal: true });
  let line = 1;
  const decode = (chunk?: Buffer): string => {
    try {
      return decoder.decode(chunk, { stream: chunk !== undefined });
    } catch {
      // The decoder does not say where it failed. A later chunk may start in the middle of a sound character.
      const lossy = new TextDecoder(encoding).decode(chunk).replace(/^\uFFFD+/, line > 1 ? "" : "$&");
      line += countLineBreaks(lossy.slice(0, Math.max(0, lossy.indexOf("\uFFFD"))));
      throw new OperatorError(
        `line ${line}: the text is not ${encoding}; name its encoding, as in --encoding windows-1252 or --encoding utf-16le`,
      );
    }
  };
  for await (const chunk of readBytes(path, onBytes)) {
    const text = decode(chunk);
    line += text.split("\n").length - 1;
    yield text;
  }
  yield decode();
}
