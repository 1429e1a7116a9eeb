import type { ItemSpace } from "../item-space.ts";
import type { Allowed, Opinion } from "../model.ts";
import { Scoreboard } from "./scoreboard.ts";

/** How many leaders are kept between changes. A request that they cannot fill looks at every item. */
const KEPT = 96;

/** One order of all items, the same for every user. It is worked out again when the state has changed. */
export class Leaderboard implements Opinion {
  readonly #board: Scoreboard;
  #leaders: number[] = [];
  #version = -1;
  #size = 0;

  /** `rate` writes a value for every item, which must sort as `score` does. */
  constructor(
    private readonly space: ItemSpace,
    readonly score: (item: number) => number,
    private readonly rate: (values: Float32Array) => void,
  ) {
    this.#board = new Scoreboard(space);
  }

  candidates(count: number, allowed: Allowed): number[] {
    const { version, index } = this.space;
    if (this.#version !== version || this.#size !== index.size) this.#refresh();
    const chosen: number[] = [];
    for (const item of this.#leaders) {
      if (chosen.length === count) break;
      if (allowed(item)) chosen.push(item);
    }
    return chosen.length === count ? chosen : this.#board.best(count, allowed);
  }

  #refresh(): void {
    const { version, index, heap, catalogue } = this.space;
    this.#version = version;
    this.#size = index.size;
    this.rate(heap.f32.subarray(this.#board.scores, this.#board.scores + index.size));
    this.#leaders = this.#board.best(KEPT, (item) => catalogue.servable[item] === 1);
  }
}
