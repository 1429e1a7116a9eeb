import type { ItemSpace } from "./item-space.ts";

/** Past this many changes, starting afresh is as cheap as catching up. */
const KEPT = 16_384;
const NONE: readonly number[] = [];

/** The items whose listings changed last, for readers that catch up only when they are used. */
export class CatalogueChanges {
  /** How many changes there have been. */
  end = 0;
  readonly #items: number[] = [];

  constructor({ catalogue }: ItemSpace) {
    catalogue.onChange((item) => {
      this.end++;
      if (this.#items.push(item) === 2 * KEPT) this.#items.splice(0, KEPT);
    });
  }

  /** Since `end` was `position`, with repeats. Undefined if that is too long ago. */
  since(position: number): readonly number[] | undefined {
    const count = this.end - position;
    if (count === 0) return NONE;
    return count <= this.#items.length ? this.#items.slice(-count) : undefined;
  }
}
