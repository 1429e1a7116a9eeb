import type { ItemSpace } from "../item-space.ts";
import { Popular } from "../models/popular.ts";
import { certain, type Draw, type Strategy } from "../strategy.ts";

/** The most popular items: the best guess for a user of whom nothing is known, and the least informative. */
export class MaxExpectation implements Strategy {
  constructor(private readonly space: ItemSpace) {}

  draw(): Draw {
    const popular = this.space.use(Popular).recommend();
    return {
      candidates: (count, allowed) => popular.candidates(count, allowed),
      score: popular.score,
      grounds: popular.grounds,
      propensity: certain,
    };
  }
}
