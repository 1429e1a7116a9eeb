import type { Profile } from "./terms.ts";

/** Some profiles, by term, so that comparing one with all of them costs only the terms that they share. */
export class Overlaps {
  /** For each term, a place and a weight in turn. */
  readonly #holders = new Map<number, number[]>();
  readonly #products: Float64Array;

  constructor(profiles: readonly Profile[]) {
    this.#products = new Float64Array(profiles.length);
    profiles.forEach((profile, place) => {
      for (const [term, weight] of profile) {
        const holders = this.#holders.get(term);
        if (holders) holders.push(place, weight);
        else this.#holders.set(term, [place, weight]);
      }
    });
  }

  /** The dot product with each profile. Valid until the next call. */
  with(profile: Profile): Float64Array {
    const products = this.#products.fill(0);
    for (const [term, weight] of profile) {
      const holders = this.#holders.get(term) ?? [];
      for (let k = 0; k < holders.length; k += 2) products[holders[k]] += weight * holders[k + 1];
    }
    return products;
  }
}
