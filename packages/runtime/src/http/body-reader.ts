import type { Readable } from "node:stream";
import { HttpProblem } from "./problem.ts";

/** A body up to this size is outside the budget, so large ones cannot crowd out single events. */
const SMALL_BYTES = 16 * 1024;
/** How long a body that holds part of the budget may send nothing. */
export const STALL_MS = 15_000;

const BUSY = "Nothing was stored: too many large bodies are arriving at once";

const inUnits = (bytes: number): string => (bytes < 2 ** 20 ? `${bytes / 1024} KiB` : `${bytes / 2 ** 20} MiB`);

/** Reads bodies within one budget of memory. A body is charged as it arrives, so announcing a large one holds nothing. */
export class BodyReader {
  #free: number;

  constructor(
    private readonly bodyBytes: number,
    budgetBytes: number,
  ) {
    this.#free = budgetBytes;
  }

  /** `announced` is the Content-Length, or NaN. */
  read(stream: Readable, announced: number): Promise<Buffer> {
    return new Promise((resolve, reject) => {
      if (announced > this.bodyBytes) return reject(this.#tooLarge());
      // One buffer that doubles, since a list of chunks would cost far more than their bytes if they were tiny.
      let buffer = Buffer.allocUnsafe(0);
      let length = 0;
      let charged = 0;
      let stall: NodeJS.Timeout | undefined;

      const finish = (problem?: HttpProblem): void => {
        stream.off("data", take).off("end", finish).off("close", cutShort);
        clearTimeout(stall);
        this.#free += charged;
        if (problem) reject(problem);
        else resolve(buffer.subarray(0, length));
      };
      const cutShort = (): void => finish(new HttpProblem(400, "body: was cut short"));
      const stalled = (): void => finish(new HttpProblem(408, `body: nothing arrived for ${STALL_MS / 1000} s`));
      const grow = (needed: number): HttpProblem | undefined => {
        if (needed > this.bodyBytes) return this.#tooLarge();
        const size = Math.max(needed, Math.min(2 * needed, announced || this.bodyBytes));
        if (size > SMALL_BYTES) {
          if (size - charged > this.#free) return new HttpProblem(503, BUSY);
          this.#free -= size - charged;
          charged = size;
          stall ??= setTimeout(stalled, STALL_MS);
        }
        const larger = Buffer.allocUnsafe(size);
        buffer.copy(larger, 0, 0, length);
        buffer = larger;
        return undefined;
      };
      const take = (chunk: Buffer): void => {
        const problem = length + chunk.length > buffer.length ? grow(length + chunk.length) : undefined;
        stall?.refresh();
        if (problem) finish(problem);
        else length += chunk.copy(buffer, length);
      };
      stream.on("data", take).on("end", finish).on("close", cutShort);
    });
  }

  #tooLarge(): HttpProblem {
    return new HttpProblem(413, `body: must be at most ${inUnits(this.bodyBytes)}; send smaller batches`);
  }
}
