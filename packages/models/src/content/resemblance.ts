import { narrowed } from "../allowed.ts";
import type { ItemSpace } from "../item-space.ts";
import type { Allowed, Opinion } from "../model.ts";
import { Content } from "../models/content.ts";
import { ItemKnn } from "../models/item-knn.ts";
import type { Taste } from "../taste.ts";

/** Similar items by co-occurrence, and then by content if the basket has too few neighbours. */
export class Resemblance {
  readonly #itemKnn: ItemKnn;
  readonly #content: Content;

  constructor(space: ItemSpace) {
    this.#itemKnn = space.use(ItemKnn);
    this.#content = space.use(Content);
  }

  resemble(basket: Taste): Opinion {
    const neighbours = this.#itemKnn.resemble(basket);
    const chosen = new Map<number, number>();
    /** Outlasts `chosen`, since grounds may be asked of any item that was given. */
    const finders = new Map<number, Opinion>();
    const candidates = (count: number, allowed: Allowed): number[] => {
      chosen.clear();
      // A cosine is at most 1, so with this scale scores still fall along the list.
      let scale = 1;
      for (const item of neighbours.candidates(count, allowed)) {
        chosen.set(item, neighbours.score(item));
        finders.set(item, neighbours);
        scale = Math.min(scale, neighbours.score(item));
      }
      if (chosen.size < count) {
        const alike = this.#content.resemble(basket);
        const others = narrowed(allowed, (item) => !chosen.has(item));
        for (const item of alike.candidates(count - chosen.size, others)) {
          chosen.set(item, scale * alike.score(item));
          finders.set(item, alike);
        }
      }
      return [...chosen.keys()];
    };
    return {
      candidates,
      score: (item) => chosen.get(item) ?? 0,
      grounds: (item) => finders.get(item)?.grounds?.(item),
    };
  }
}
