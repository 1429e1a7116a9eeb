import type { ItemSpace } from "../item-space.ts";
import type { Allowed } from "../model.ts";
import { Best } from "./best.ts";

/** Items in the heap. */
export interface ScoredList {
  block: number;
  length: number;
  floor: number;
}

const ANY: Allowed = () => true;

/** Picks the best of many scores. The kernel makes a shortlist, so few items are looked at one by one. */
export class Scoreboard {
  /** Where callers write up to one score per item in the heap, just before they call `best`. */
  scores = 0;
  #places = 0;
  #kept = 0;

  constructor(private readonly space: ItemSpace) {
    space.index.onGrow((capacity) => {
      this.scores = space.heap.resize(this.scores, 0, capacity);
      this.#places = space.heap.resize(this.#places, 0, capacity);
      this.#kept = space.heap.resize(this.#kept, 0, capacity);
    });
  }

  /**
   * Up to `count` allowed items, the best first. The scores are those of every item in turn, or else of the items of
   * a list in the heap, of which only those above its floor count.
   */
  best(count: number, allowed: Allowed, list?: ScoredList): number[] {
    const { index, heap } = this.space;
    const few = !list && allowed.among?.();
    if (!few) return this.#rank(count, this.#choose(count, allowed, list));
    const best = new Best(index, count, allowed);
    for (const item of few) best.offer(item, heap.f32[this.scores + item]);
    return best.take();
  }

  /** The same items in no order, which is much quicker. */
  pick(count: number, allowed: Allowed, list: ScoredList): number[] {
    const chosen = this.#choose(count, allowed, list);
    if (chosen > count) return this.#rank(count, chosen);
    const { i32 } = this.space.heap;
    const items = new Array<number>(chosen);
    for (let k = 0; k < chosen; k++) items[k] = i32[this.#places + k];
    return items;
  }

  /** The lowest score among them. Undefined if there are too few. */
  least(count: number, allowed: Allowed, list: ScoredList): number | undefined {
    const chosen = this.#choose(count, allowed, list);
    return chosen < count ? undefined : this.space.heap.kernel.kthLargest(this.#kept, chosen, count);
  }

  #rank(count: number, chosen: number): number[] {
    const { index, heap } = this.space;
    const best = new Best(index, count, ANY);
    for (let k = 0; k < chosen; k++) best.offer(heap.i32[this.#places + k], heap.f32[this.#kept + k]);
    return best.take();
  }

  /** Leaves the best items and their scores in the heap, and gives how many. That is over `count` only for a tie. */
  #choose(count: number, allowed: Allowed, list?: ScoredList): number {
    const { i32, f32, kernel } = this.space.heap;
    const places = this.#places;
    const kept = this.#kept;
    const length = list?.length ?? this.space.index.size;
    let found = 0;
    for (let wanted = count + (count >> 1) + 8, more = count > 0; more; wanted *= 4) {
      const listed = kernel.shortlist(places, this.scores, length, wanted);
      found = 0;
      more = listed < length && wanted < length;
      for (let k = 0; k < listed; k++) {
        const score = f32[this.scores + i32[places + k]];
        const item = list ? i32[list.block + i32[places + k]] : i32[places + k];
        if (list && !(score > list.floor)) more = false;
        else if (allowed(item)) {
          i32[places + found] = item;
          f32[kept + found++] = score;
        }
      }
      more &&= found < count;
    }
    if (found <= count) return found;
    const floor = kernel.kthLargest(kept, found, count);
    let chosen = 0;
    for (let k = 0; k < found; k++) {
      i32[places + chosen] = i32[places + k];
      f32[kept + chosen] = f32[kept + k];
      chosen += Number(f32[kept + k] >= floor);
    }
    return chosen;
  }
}
