import type { ItemSpace } from "../item-space.ts";
import type { Allowed } from "../model.ts";
import { grown } from "../state/grow.ts";
import type { VectorTable } from "../state/vector-table.ts";
import { Scoreboard } from "./scoreboard.ts";

/** Finds the items with the largest p·q / d, where an item's divisor d is above 0 and follows from its vector alone. */
export class ScaledSearch {
  readonly #board: Scoreboard;
  /** 1 / d, or 0 where it is not known. */
  #scales = new Float32Array(0);

  constructor(
    private readonly space: ItemSpace,
    private readonly vectors: VectorTable,
    private readonly divisorOf: (item: number) => number,
  ) {
    this.#board = space.use(Scoreboard);
    vectors.onChange((item) => {
      if (item < this.#scales.length) this.#scales[item] = 0;
    });
  }

  /** With the vector at `query` in the heap, the best first. */
  best(query: number, count: number, allowed: Allowed): number[] {
    const { heap, index } = this.space;
    const { f32, kernel } = heap;
    const { size } = index;
    const { scores } = this.#board;
    if (this.#scales.length < size) this.#scales = grown(this.#scales, index.keys.length);
    const scales = this.#scales;
    kernel.dotRows(scores, query, this.vectors.at(0), size, this.vectors.length);
    for (let item = 0; item < size; item++) {
      if (f32[scores + item] === 0) continue;
      if (scales[item] === 0) scales[item] = 1 / this.divisorOf(item);
      f32[scores + item] *= scales[item];
    }
    return this.#board.best(count, allowed);
  }
}
