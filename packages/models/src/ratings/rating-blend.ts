import type { ItemSpace } from "../item-space.ts";
import type { Prediction } from "../model.ts";
import type { Portrait } from "../portrait.ts";
import { RatingFactors } from "./rating-factors.ts";
import { RatingNeighbours } from "./rating-neighbours.ts";

/** Factors are the better guess. Neighbours err differently, and need no rehearsal. */
const NEIGHBOURS_SHARE = 0.15;

/** A weighted mean of the predictions of factors and of item neighbours. */
export class RatingBlend {
  readonly #factors: RatingFactors;
  readonly #neighbours: RatingNeighbours;

  constructor(space: ItemSpace) {
    this.#factors = space.use(RatingFactors);
    this.#neighbours = space.use(RatingNeighbours);
  }

  predict(user: Portrait, items: readonly number[], k?: number): Prediction[] {
    const others = this.#neighbours.predict(user, items, k);
    return this.#factors.predict(user, items).map(({ rating }, place) => {
      const other = others[place].rating;
      return rating === undefined || other === undefined
        ? {}
        : { rating: rating + NEIGHBOURS_SHARE * (other - rating) };
    });
  }
}
