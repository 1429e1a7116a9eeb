import { ByteReader, ByteWriter } from "@eddy/models";
import { FORMAT } from "../storage.ts";

/** A message is closed once it passes this size, which leaves room for the largest record below a broker's cap. */
const MESSAGE_BYTES = 256 * 1024;

/** Packs records into few messages for each shard. Every message starts with the format and its source. */
export class Packer {
  readonly #writers: ByteWriter[];
  readonly #messages: Buffer[][];

  constructor(
    shards: number,
    private readonly source: string,
  ) {
    this.#writers = Array.from({ length: shards }, () => new ByteWriter());
    this.#messages = this.#writers.map(() => []);
  }

  /** Where to write one whole record. */
  next(shard: number): ByteWriter {
    const out = this.#writers[shard];
    if (out.length > MESSAGE_BYTES) this.#messages[shard].push(out.take());
    if (out.length === 0) {
      out.u8(FORMAT);
      out.text(this.source);
    }
    return out;
  }

  /** The messages for each shard. The packer is then empty. */
  take(): Buffer[][] {
    return this.#writers.map((out, shard) => [...this.#messages[shard].splice(0), ...(out.length ? [out.take()] : [])]);
  }
}

export function unpack(message: Buffer): { source: string; input: ByteReader } {
  const input = new ByteReader(message);
  const format = input.u8();
  if (format !== FORMAT) throw new Error(`a message has format ${format}, and this Eddy reads format ${FORMAT}`);
  return { source: input.text(), input };
}
