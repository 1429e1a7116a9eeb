import type { ItemSpace } from "../item-space.ts";
import type { Allowed, Opinion } from "../model.ts";
import { Content } from "../models/content.ts";
import { ItemKnn } from "../models/item-knn.ts";
import type { Taste } from "../taste.ts";
import { Profiles } from "./profiles.ts";

/** Similar items by co-occurrence, and then by content if the basket has too few neighbours. */
export class Resemblance {
  readonly #itemKnn: ItemKnn;
  readonly #content: Content;
  readonly #profiles: Profiles;

  constructor(private readonly space: ItemSpace) {
    this.#itemKnn = space.use(ItemKnn);
    this.#content = space.use(Content);
    this.#profiles = space.use(Profiles);
  }

  warm(basket: Taste, count: number): boolean {
    return this.#profiles.behind && this.#tooFew(this.#itemKnn.resemble(basket), count) && this.#profiles.warm();
  }

  resemble(basket: Taste): Opinion {
    const neighbours = this.#itemKnn.resemble(basket);
    const scores = new Map<number, number>();
    const candidates = (count: number, allowed: Allowed): number[] => {
      scores.clear();
      for (const item of neighbours.candidates(count, allowed)) scores.set(item, neighbours.score(item));
      if (scores.size < count && this.#tooFew(neighbours, count)) {
        const alike = this.#content.resemble(basket);
        // A cosine is at most 1, so scores still fall along the list.
        const scale = Math.min(1, ...scores.values());
        for (const item of alike.candidates(count - scores.size, (other) => allowed(other) && !scores.has(other))) {
          scores.set(item, scale * alike.score(item));
        }
      }
      return [...scores.keys()];
    };
    return { candidates, score: (item) => scores.get(item) ?? 0 };
  }

  /** A request's filters play no part, so that `warm` can foresee the answer. */
  #tooFew(neighbours: Opinion, count: number): boolean {
    return neighbours.candidates(count, (item) => this.space.catalogue.servable[item] === 1).length < count;
  }
}
