import { grown } from "../state/grow.ts";
import type { ItemIndex } from "../state/item-index.ts";

/**
 * Items that wait to be read. Those whose keys are of one size come out together: postings are in order of key, so
 * they then change in few places at a time, which stay in the processor's cache.
 */
export class Backlog {
  /** Counts an item that was removed, until its turn comes. */
  length = 0;
  #waiting = new Uint8Array(0);
  /** By the exponent of the key. None is empty. */
  readonly #piles = new Map<number, number[]>();

  constructor(private readonly index: ItemIndex) {
    index.onGrow((capacity) => {
      this.#waiting = grown(this.#waiting, capacity);
    });
  }

  add(item: number): void {
    if (this.#waiting[item]) return;
    this.#waiting[item] = 1;
    this.length++;
    const exponent = Math.floor(Math.log2(Math.abs(this.index.keys[item])));
    const pile = this.#piles.get(exponent);
    if (pile) pile.push(item);
    else this.#piles.set(exponent, [item]);
  }

  /** Tells if the item was waiting. */
  remove(item: number): boolean {
    if (!this.#waiting[item]) return false;
    this.#waiting[item] = 0;
    return true;
  }

  /** Removes up to so many. */
  take(most: number): number[] {
    const items: number[] = [];
    for (const [exponent, pile] of this.#piles) {
      if (items.length === most) break;
      for (const item of pile.splice(items.length - most)) items.push(item);
      if (pile.length === 0) this.#piles.delete(exponent);
    }
    this.length -= items.length;
    return items.filter((item) => this.remove(item));
  }
}
