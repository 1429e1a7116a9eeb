import type { ItemSpace } from "../item-space.ts";
import type { Allowed, Opinion } from "../model.ts";
import { ENTRY, type NeighbourTable } from "../state/neighbour-table.ts";
import type { VectorTable } from "../state/vector-table.ts";
import { Scoreboard } from "./scoreboard.ts";

/** Sums for each item, in two halves. A half holds three weighted sums of counts, then one of weights. */
export const LANES = 8;

/** Adds up rows of neighbours for one request, at a cost that depends on the rows and not on the catalogue. */
export class NeighbourSums {
  #sums = 0;
  #marks = 0;
  /** The items that have a sum. */
  readonly #list = { block: 0, length: 0, floor: 0 };
  readonly #scales: number;
  readonly #board: Scoreboard;

  constructor(private readonly space: ItemSpace) {
    const { index, heap } = space;
    this.#board = space.use(Scoreboard);
    this.#scales = heap.allocate(LANES);
    index.onGrow((capacity, previous) => {
      this.#sums = heap.resize(this.#sums, LANES * previous, LANES * capacity);
      this.#marks = heap.resize(this.#marks, previous, capacity);
      this.#list.block = heap.resize(this.#list.block, previous, capacity + 1);
    });
  }

  /** Where the item's sums are in the heap. */
  at(item: number): number {
    return this.#sums + LANES * item;
  }

  clear(): void {
    this.space.heap.kernel.forget(this.#list.block, this.#list.length, this.#sums, this.#marks);
    this.#list.length = 0;
  }

  /** Adds one row to the four lanes from `lane` on, each with its scale. With `only`, just the entry of that item. */
  add({ blocks, sizes }: NeighbourTable, slot: number, lane: number, scales: readonly number[], only?: number): void {
    const list = this.#list;
    const { kernel } = this.space.heap;
    const from = only === undefined ? 0 : kernel.locate(blocks[slot], sizes[slot], only);
    list.length = kernel.spread(
      blocks[slot] + ENTRY * from,
      only === undefined ? sizes[slot] : Number(from < sizes[slot]),
      this.#sums + lane,
      this.#marks,
      list.block,
      list.length,
      scales[0],
      scales[1],
      scales[2],
      scales[3],
    );
  }

  /** Scores an item by a weighted total of its lanes, times its norm if there are norms. */
  opinion(scales: readonly number[], norms?: VectorTable): Opinion {
    const { heap } = this.space;
    const candidates = (count: number, allowed: Allowed): number[] => {
      const { block, length } = this.#list;
      heap.f32.set(scales, this.#scales);
      heap.kernel.weigh(this.#board.scores, block, length, this.#sums, this.#scales, norms?.at(0) ?? 0);
      return this.#board.best(count, allowed, this.#list);
    };
    const score = (item: number): number => {
      const total = scales.reduce((sum, scale, lane) => sum + scale * heap.f32[this.at(item) + lane], 0);
      return norms ? total * heap.f32[norms.at(item)] : total;
    };
    return { candidates, score };
  }
}
