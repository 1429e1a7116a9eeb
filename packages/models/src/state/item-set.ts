import { grown } from "./grow.ts";
import type { ItemIndex } from "./item-index.ts";

const LAST_STAMP = 255;

/** A set of items that is emptied at almost no cost. It takes a byte for each item, which mostly stays in the cache. */
export class ItemSet {
  /** An item is in the set if its stamp is the current one. */
  #stamps = new Uint8Array(0);
  #stamp = 1;

  constructor({ index }: { index: ItemIndex }) {
    index.onGrow((capacity) => {
      this.#stamps = grown(this.#stamps, capacity);
    });
  }

  has(item: number): boolean {
    return this.#stamps[item] === this.#stamp;
  }

  add(item: number): void {
    this.#stamps[item] = this.#stamp;
  }

  delete(item: number): void {
    this.#stamps[item] = 0;
  }

  clear(): void {
    this.#stamp = (this.#stamp % LAST_STAMP) + 1;
    if (this.#stamp === 1) this.#stamps.fill(0);
  }
}
