import type { ItemSpace } from "../item-space.ts";
import type { NeighbourTable } from "../state/neighbour-table.ts";
import type { VectorTable } from "../state/vector-table.ts";
import { TASTE_LENGTH } from "../taste.ts";
import { Scoreboard, type ScoredList } from "./scoreboard.ts";

/**
 * Sums for each item, in two halves. A half holds three weighted sums of counts, then one of weights. The second table has
 * no weights, so the last lane is free to mark the items that have sums.
 */
export const LANES = 8;

/** Adds up rows of neighbours for one request, at a cost that depends on the rows and not on the catalogue. */
export class NeighbourSums {
  #sums = 0;
  /** The items that have a sum. The kernel also writes just past its end. */
  readonly #list = { block: 0, length: 0, floor: 0 };
  readonly #scales: number;
  /** The items whose rows are summed, and four scales for each. */
  readonly #rows: number;
  readonly #rowScales: number;
  #length = 0;
  /** How many items the last `gather` had. */
  #gathered = 0;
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
      this.#list.block = heap.resize(this.#list.block, previous, capacity + 1);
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
    const { heap } = this.space;
    const list = this.#list;
    heap.kernel.forget(list.block, list.length, this.#sums);
    let end = list.block;
    this.tables.forEach(({ descriptor }, half) => {
      end = heap.kernel.spreadRows(descriptor, this.#rows, this.#rowScales, this.#length, this.#sums, half, end);
    });
    list.length = end - list.block;
    this.#gathered = this.#length;
    this.#length = 0;
  }

  /** Sets one item's sums to what the k-th item of the last `gather` gave them, which is 0 past its last. */
  isolate(k: number, item: number): void {
    const { f32, kernel } = this.space.heap;
    f32.fill(0, this.at(item), this.at(item) + LANES);
    if (k >= this.#gathered) return;
    this.tables.forEach(({ descriptor }, half) => {
      kernel.spreadEntry(descriptor, this.#rows, this.#rowScales, k, item, this.#sums, half);
    });
  }

  /** Scores an item by a weighted total of its lanes, times its norm. */
  score(item: number, scales: readonly number[], norms: VectorTable): number {
    const { f32 } = this.space.heap;
    const total = scales.reduce((sum, scale, lane) => sum + scale * f32[this.at(item) + lane], 0);
    return total * f32[norms.at(item)];
  }

  /** Puts that score of each item on the scoreboard, and gives their list. */
  weigh(scales: readonly number[], norms: VectorTable): ScoredList {
    const { f32, kernel } = this.space.heap;
    const { block, length } = this.#list;
    for (let lane = 0; lane < LANES; lane++) f32[this.#scales + lane] = scales[lane];
    kernel.weigh(this.#board.scores, block, length, this.#sums, this.#scales, norms.at(0));
    return this.#list;
  }

  /** The same for one lane as it is. */
  lane(lane: number): ScoredList {
    const { block, length } = this.#list;
    this.space.heap.kernel.takeLane(this.#board.scores, block, length, this.#sums, lane);
    return this.#list;
  }
}
