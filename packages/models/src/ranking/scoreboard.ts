import type { ItemSpace } from "../item-space.ts";
import type { Allowed } from "../model.ts";
import { Best } from "./best.ts";

/** Items in the heap. */
export interface ScoredList {
  block: number;
  length: number;
  floor: number;
}

/** Picks the best of many scores. The kernel makes a shortlist, so few items are looked at one by one. */
export class Scoreboard {
  /** Where callers write up to one score per item in the heap, just before they call `best`. */
  scores = 0;
  #places = 0;

  constructor(private readonly space: ItemSpace) {
    space.index.onGrow((capacity) => {
      this.scores = space.heap.resize(this.scores, 0, capacity);
      this.#places = space.heap.resize(this.#places, 0, capacity);
    });
  }

  /**
   * Up to `count` allowed items, the best first. The scores are those of every item in turn, or else of the items of
   * a list in the heap, of which only those above its floor count.
   */
  best(count: number, allowed: Allowed, list?: ScoredList): number[] {
    const { index, heap } = this.space;
    const { i32, f32, kernel } = heap;
    const length = list?.length ?? index.size;
    for (let wanted = count + (count >> 1) + 8; ; wanted *= 4) {
      const best = new Best(index, count, allowed);
      const few = !list && allowed.among?.();
      if (few) {
        for (const item of few) best.offer(item, f32[this.scores + item]);
        return best.take();
      }
      const listed = kernel.shortlist(this.#places, this.scores, length, wanted);
      for (let k = 0; k < listed; k++) {
        const place = i32[this.#places + k];
        const score = f32[this.scores + place];
        if (!list) best.offer(place, score);
        else if (score > list.floor) best.offer(i32[list.block + place], score);
      }
      const items = best.take();
      if (items.length === count || listed === length || wanted >= length) return items;
    }
  }
}
