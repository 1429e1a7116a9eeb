import { BINARY } from "./binary.generated.ts";

type ListedRows = [rows: number, stride: number, list: number, listed: number, length: number];
type Vector = [vector: number, length: number, norm: number];
type Sieve = [floor: number, scratch: number];
type Pairs = [items: number, neighbours: number, counts: number, shares: number];
type Goal = [chosen: number, target: number, prior: number, errors: number];
type Half = [sums: number, half: number];
type Matrix = [first: number, rows: number, step: number];
type SumScales = [gain: number, scale: number, divisor: number, most: number];
type Columns = [...Matrix, a: number, b: number, c: number, d: number];

/** The functions of the package's `kernel` folder, where each is described. */
export interface Kernel {
  dot(x: number, y: number, length: number): number;
  mix(y: number, keep: number, x: number, scale: number, length: number): void;
  dotRows(out: number, x: number, rows: number, count: number, length: number): void;
  dotListed(out: number, x: number, ...rows: ListedRows): void;
  multiply16(out: number, a: number, rowStep: number, innerStep: number, b: number, rows: number, inner: number): void;
  rectify(x: number, length: number): void;
  sumListed(out: number, weights: number, ...rows: ListedRows): void;
  gramListed(out: number, ...rows: ListedRows): void;
  stepListed(steps: number, direction: number, damping: number, ...rows: ListedRows): void;
  solveDefinite(x: number, system: number, length: number): void;
  kthLargest(values: number, count: number, k: number): number;
  updatePeak(peaks: number, values: number, place: number): void;
  atLeast(out: number, values: number, count: number, floor: number, peaks: number): number;
  shortlist(out: number, values: number, count: number, k: number): number;
  trace(outline: number, reach: number, slack: number, ...vector: [...Vector, last: number]): void;
  sift(list: number, listed: number, outlines: number, slacks: number, ...query: [...Vector, ...Sieve]): number;
  countPairs(table: number, part: number, ...pairs: [...Pairs, from: number, length: number]): number;
  regress(table: number, part: number, items: number, inputs: number, length: number, ...goal: Goal): void;
  spreadRows(table: number, items: number, scales: number, length: number, ...to: [...Half, end: number]): number;
  spreadEntry(table: number, items: number, scales: number, k: number, only: number, ...to: Half): void;
  weigh(out: number, list: number, listed: number, sums: number, scales: number, norms: number): void;
  takeLane(out: number, list: number, listed: number, sums: number, lane: number): void;
  forget(list: number, listed: number, sums: number): void;
  sumColumns(...columns: [...Matrix, list: number, sums: number, norms: number, ...SumScales]): void;
  matchColumns(...columns: [...Matrix, list: number, p: number, vectors: number, length: number]): void;
  squaredNorm(q: number, length: number): number;
  logColumns(...columns: Columns): void;
  expColumns(...columns: Columns): void;
}

interface Exports extends Kernel {
  memory: WebAssembly.Memory;
  resize(block: number, words: number): number;
  release(block: number): void;
}

/** All that 32-bit WebAssembly can address. */
export const HEAP_BYTES = 2 ** 32;
/**
 * In words. AssemblyScript's allocator refuses 1 GiB. From 512 MiB it may hand out any free block of a size class, even
 * one that is too small, so such a request is rounded up to the start of the next class.
 */
const LARGE = { from: 2 ** 27, step: 2 ** 23, refused: 2 ** 28 };
const FULL =
  "the item models have outgrown their WebAssembly heap (4 GiB, and 1 GiB for one table). See docs/sizing.md";

const compiled = new WebAssembly.Module(Buffer.from(BINARY, "base64"));

/** Memory that the SIMD kernel can reach. A block is an index into `f32` and `i32`, which any resize may replace. */
export class Heap {
  readonly #exports = new WebAssembly.Instance(compiled).exports as unknown as Exports;
  readonly kernel: Kernel = this.#exports;
  f32: Float32Array = new Float32Array(0);
  i32: Int32Array = new Int32Array(0);
  /** The end of the highest block so far, in bytes. The memory's own size says little, since it grows by doubling. */
  reach = 0;

  /** Keeps the first `kept` words of the block, and zeroes the rest. Block 0 is no block. */
  resize(block: number, kept: number, words: number): number {
    const room = words > LARGE.from ? Math.ceil(words / LARGE.step) * LARGE.step : words;
    if (room >= LARGE.refused) throw new Error(FULL);
    let moved: number;
    try {
      moved = this.#exports.resize(block, room);
    } catch (cause) {
      throw new Error(FULL, { cause });
    }
    this.reach = Math.max(this.reach, 4 * (moved + words));
    if (this.f32.length === 0) {
      this.f32 = new Float32Array(this.#exports.memory.buffer);
      this.i32 = new Int32Array(this.#exports.memory.buffer);
    }
    this.i32.fill(0, moved + kept, moved + words);
    return moved;
  }

  allocate(words: number): number {
    return this.resize(0, 0, words);
  }

  release(block: number): void {
    this.#exports.release(block);
  }
}
