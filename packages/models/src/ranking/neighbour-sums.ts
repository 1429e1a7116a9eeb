import type { ItemSpace } from "../item-space.ts";
import { COUNT, entryAt, GROUP, type NeighbourTable, WEIGHT } from "../state/neighbour-table.ts";
import type { VectorTable } from "../state/vector-table.ts";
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
  /** A row of one entry. */
  readonly #lone: number;
  readonly #board: Scoreboard;

  constructor(private readonly space: ItemSpace) {
    const { index, heap } = space;
    this.#board = space.use(Scoreboard);
    this.#scales = heap.allocate(LANES);
    this.#lone = heap.allocate(GROUP);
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

  /** Replaces the sums with those that `fill` adds. */
  gather(fill: () => void): void {
    const { heap, index } = this.space;
    const list = this.#list;
    heap.kernel.forget(list.block, list.length, this.#sums);
    fill();
    list.length = heap.kernel.collect(list.block, this.#marks, index.size);
  }

  /** Adds one row to the four lanes from `lane` on, each with its scale. With `only`, just the entry of that item. */
  add({ blocks, sizes }: NeighbourTable, slot: number, lane: number, scales: Float64Array, only?: number): void {
    const { kernel } = this.space.heap;
    const block = only === undefined ? blocks[slot] : this.#lone;
    const size = only === undefined ? sizes[slot] : this.#isolate(blocks[slot], sizes[slot], only);
    if (size > 0)
      kernel.spread(block, size, this.#sums + lane, this.#marks, scales[0], scales[1], scales[2], scales[3]);
  }

  /** Copies the item's entry to the lone row, and gives that row's size. */
  #isolate(block: number, size: number, item: number): number {
    const { i32, kernel } = this.space.heap;
    const place = kernel.locate(block, size, item);
    if (place === size) return 0;
    for (const word of [0, COUNT, WEIGHT]) i32[this.#lone + word] = i32[entryAt(block, place) + word];
    return 1;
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
