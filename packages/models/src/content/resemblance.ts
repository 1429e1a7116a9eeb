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
    const chosen = new Map<number, { score: number; by: Opinion }>();
    const candidates = (count: number, allowed: Allowed): number[] => {
      chosen.clear();
      // A cosine is at most 1, so with this scale scores still fall along the list.
      let scale = 1;
      for (const item of neighbours.candidates(count, allowed)) {
        chosen.set(item, { score: neighbours.score(item), by: neighbours });
        scale = Math.min(scale, neighbours.score(item));
      }
      if (chosen.size < count) {
        const alike = this.#content.resemble(basket);
        for (const item of alike.candidates(count - chosen.size, (other) => allowed(other) && !chosen.has(other))) {
          chosen.set(item, { score: scale * alike.score(item), by: alike });
        }
      }
      return [...chosen.keys()];
    };
    return {
      candidates,
      score: (item) => chosen.get(item)?.score ?? 0,
      grounds: (item) => chosen.get(item)?.by.grounds?.(item),
    };
  }
}
