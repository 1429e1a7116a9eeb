import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { OperatorError } from "@eddy/contracts";
import type { RootDatabase } from "lmdb";

/** Characters that are sorted in memory at once. */
const RUN = 1 << 24;
const BLOCKS_PER_RUN = 512;
/** So much of a line fits in a key of lmdb. */
const KEY_CHARACTERS = 960;

/**
 * Sorts more lines than memory holds, and drops repeats. Sorted runs go to lmdb in blocks, each under its first line.
 * So reading by key meets every line in time, while holding about one block of each run.
 */
export class LineSorter {
  #lines: string[] = [];
  #characters = 0;
  #blocks = 0;

  static async open(run: number = RUN): Promise<LineSorter> {
    const { open } = await import("lmdb");
    const folder = onDisk(() => mkdtempSync(join(tmpdir(), "eddy-")));
    const disk = open<string, Buffer>({
      path: folder,
      noSync: true,
      compression: true,
      encoding: "string",
      keyEncoding: "binary",
    });
    // Open files need no name, and so nothing is left behind however the process ends.
    rmSync(folder, { recursive: true });
    return new LineSorter(disk, run);
  }

  private constructor(
    private readonly disk: RootDatabase<string, Buffer>,
    private readonly run: number,
  ) {}

  /** The line must be well-formed text, with no control character. */
  add(line: string): void {
    this.#lines.push(line);
    this.#characters += line.length;
    if (this.#characters >= this.run) onDisk(() => this.disk.transactionSync(() => this.#spill()));
  }

  /** Gives all lines in order, some at a time. */
  *sorted(): Generator<string[]> {
    let held = this.#lines;
    let kept = held.length;
    for (const { value } of this.disk.getRange()) {
      const block = value.split("\n");
      // Sorting only once the lines have doubled keeps the work for each line constant.
      if (held.length > 2 * kept) {
        const floor = block[0].slice(0, KEY_CHARACTERS);
        const lines = distinct(held);
        held = lines.splice(lines.findLastIndex((line) => line < floor) + 1);
        kept = held.length;
        yield lines;
      }
      for (const line of block) held.push(line);
    }
    yield distinct(held);
  }

  close(): Promise<void> {
    return this.disk.close();
  }

  #spill(): void {
    const lines = this.#lines.sort();
    const size = Math.ceil(lines.length / BLOCKS_PER_RUN);
    for (let from = 0; from < lines.length; from += size) {
      // Big-endian UTF-16 has the order of JavaScript's strings.
      const key = Buffer.from(`${lines[from].slice(0, KEY_CHARACTERS)}\0${this.#blocks++}`, "utf16le").swap16();
      this.disk.putSync(key, lines.slice(from, from + size).join("\n"));
    }
    this.#lines = [];
    this.#characters = 0;
  }
}

function distinct(lines: string[]): string[] {
  return lines.sort().filter((line, k) => line !== lines[k - 1]);
}

function onDisk<T>(task: () => T): T {
  try {
    return task();
  } catch (error) {
    throw new OperatorError(
      `cannot sort in ${tmpdir()}: ${(error as Error).message}; set TMPDIR to a folder with room`,
    );
  }
}
