import type { ItemSpace } from "../item-space.ts";
import type { Allowed, Opinion } from "../model.ts";
import { Best } from "./best.ts";

/** How many leaders are kept between changes. A request that they cannot fill scans every item. */
const KEPT = 256;

/** One order of all items, the same for every user. */
export class Leaderboard implements Opinion {
  #leaders: number[] = [];
  #version = -1;

  /** `order` must sort as `score` does, and may be cheaper or more exact. */
  constructor(
    private readonly space: ItemSpace,
    readonly score: (item: number) => number,
    private readonly order: (item: number) => number = score,
  ) {}

  candidates(count: number, allowed: Allowed): number[] {
    if (this.#version !== this.space.version) {
      this.#version = this.space.version;
      const { servable } = this.space.catalogue;
      this.#leaders = this.#scan(KEPT, (item) => servable[item] === 1);
    }
    const chosen: number[] = [];
    for (const item of this.#leaders) {
      if (chosen.length === count) break;
      if (allowed(item)) chosen.push(item);
    }
    return chosen.length === count ? chosen : this.#scan(count, allowed);
  }

  #scan(count: number, allowed: Allowed): number[] {
    const { index } = this.space;
    const best = new Best(index, count, allowed);
    for (let item = 1; item < index.size; item++) best.offer(item, this.order(item));
    return best.take();
  }
}
