import type { ItemSpace } from "../item-space.ts";
import type { NeighbourTable } from "../state/neighbour-table.ts";
import type { VectorTable } from "../state/vector-table.ts";
import { TASTE_LENGTH } from "../taste.ts";
import { Scoreboard, type ScoredList } from "./scoreboard.ts";

/** Sums for each item, in two halves. A half holds three weighted sums of counts, then one of weights. */
export const LANES = 8;

/** Adds up rows of neighbours for one request, at a cost that depends on the rows and hardly on the catalogue. */
export class NeighbourSums {
  #sums = 0;
  #marks = 0;
  /** The items that have a sum. */
  readonly #list = { block: 0, length: 0, floor: 0 };
  readonly #scales: number;
  /** The items whose rows are summed, and four scales for each. */
  readonly #rows: number;
  readonly #rowScales: number;
  #length = 0;
  readonly #board: Scoreboard;

  constructor(
    private readonly space: ItemSpace,
    /** One for each half. */
    private readonly tables: readonly [NeighbourTable, NeighbourTable],
  ) {
    const { index, heap } = space;
    this.#board = space.use(Scoreboard);
    this.#scales = heap.allocate(LANES);
    this.#rows = heap.allocate(TASTE_LENGTH);
    this.#rowScales = heap.allocate(4 * TASTE_LENGTH);
    index.onGrow((capacity, previous) => {
      this.#sums = heap.resize(this.#sums, LANES * previous, LANES * capacity);
      this.#marks = heap.resize(this.#marks, 0, capacity / 4);
      this.#list.block = heap.resize(this.#list.block, previous, capacity);
    });
  }

  /** Where the item's sums are in the heap. */
  at(item: number): number {
    return this.#sums + LANES * item;
  }

  /** Lists an item for the next `gather`, with what its rows are multiplied by in each lane of a half. */
  include(item: number, a: number, b: number, c: number, d: number): void {
    const { i32, f32 } = this.space.heap;
    const at = this.#rowScales + 4 * this.#length;
    i32[this.#rows + this.#length++] = item;
    f32[at] = a;
    f32[at + 1] = b;
    f32[at + 2] = c;
    f32[at + 3] = d;
  }

  /** Replaces the sums with those of the items that were included since the last call. */
  gather(): void {
    const { heap, index } = this.space;
    const list = this.#list;
    heap.kernel.forget(list.block, list.length, this.#sums);
    this.tables.forEach(({ descriptor }, half) => {
      heap.kernel.spreadRows(descriptor, this.#rows, this.#rowScales, this.#length, this.#sums + 4 * half, this.#marks);
    });
    list.length = heap.kernel.collect(list.block, this.#marks, index.size);
    this.#length = 0;
  }

  /** Sets one item's sums to what the k-th item of the last `gather` gave them. */
  isolate(k: number, item: number): void {
    const { f32, kernel } = this.space.heap;
    f32.fill(0, this.at(item), this.at(item) + LANES);
    this.tables.forEach(({ descriptor }, half) => {
      kernel.spreadEntry(descriptor, this.#rows, this.#rowScales, k, item, this.#sums + 4 * half, this.#marks);
    });
  }

  /** Scores an item by a weighted total of its lanes, times its norm if there are norms. */
  score(item: number, scales: readonly number[], norms?: VectorTable): number {
    const { f32 } = this.space.heap;
    const total = scales.reduce((sum, scale, lane) => sum + scale * f32[this.at(item) + lane], 0);
    return norms ? total * f32[norms.at(item)] : total;
  }

  /** Puts that score of each item on the scoreboard, and gives their list. */
  weigh(scales: readonly number[], norms?: VectorTable): ScoredList {
    const { f32, kernel } = this.space.heap;
    const { block, length } = this.#list;
    for (let lane = 0; lane < LANES; lane++) f32[this.#scales + lane] = scales[lane];
    kernel.weigh(this.#board.scores, block, length, this.#sums, this.#scales, norms?.at(0) ?? 0);
    return this.#list;
  }
}
