import { dualRidge } from "../content/dual-ridge.ts";
import { Profiles } from "../content/profiles.ts";
import { addTo, dot, normalized, type Profile } from "../content/terms.ts";
import type { ItemSpace } from "../item-space.ts";
import type { Allowed, Model, Opinion, Prediction } from "../model.ts";
import { type Circle, ratedBy } from "../portrait.ts";
import { Best } from "../ranking/best.ts";
import type { Taste } from "../taste.ts";
import { Popular } from "./popular.ts";

/** The L2 penalty, beside profiles of length 1. */
const PENALTY = 1;
/** A prediction is fitted to this many of the user's latest ratings. */
const RATINGS = 128;
/** A user's offset is shrunk as if they had this many more average ratings. */
const PRIOR_RATINGS = 3;
/** This many more items than a list needs are scored exactly. */
const SPARE = 100;

/**
 * Each item has a TF-IDF profile x_i, and sim(i, j) = x_i·x_j. A user's weights w come from a ridge regression of their
 * affinities on the profiles of their contacts, and score(u, i) = w·x_i. It learns nothing from other users.
 */
export class Content implements Model {
  readonly #popular: Popular;
  readonly #profiles: Profiles;

  constructor(private readonly space: ItemSpace) {
    this.#popular = space.use(Popular);
    this.#profiles = space.use(Profiles);
  }

  warm(): boolean {
    return this.#profiles.warm();
  }

  recommend({ items, affinities, length }: Taste): Opinion {
    const rows = Array.from(items.subarray(0, length), (item) => this.#profiles.of(item));
    return this.#opinion(dualRidge(rows, [...affinities.subarray(0, length)], PENALTY), items[0]);
  }

  resemble({ items, length }: Taste): Opinion {
    const sum: Profile = new Map();
    for (const item of items.subarray(0, length)) addTo(sum, this.#profiles.of(item), 1);
    return this.#opinion(normalized(sum), items[0]);
  }

  /** The regression explains what the item's mean and the user's offset leave of each rating. */
  predict({ user }: Circle, items: readonly number[]): Prediction[] {
    const scale = this.#popular.ratingScale();
    const rated = ratedBy(user).slice(0, RATINGS);
    const residuals = rated.map(({ item, rating }) => scale.standardize(rating) - this.#popular.standing(item));
    const offset = residuals.reduce((sum, residual) => sum + residual, 0) / (rated.length + PRIOR_RATINGS);
    const rows = rated.map(({ item }) => this.#profiles.of(item));
    const targets = residuals.map((residual) => residual - offset);
    const weights = dualRidge(rows, targets, PENALTY);
    return items.map((item) => ({
      rating: scale.restore(this.#popular.standing(item) + offset + dot(this.#profiles.of(item), weights)),
    }));
  }

  #opinion(weights: Profile, newest: number): Opinion {
    const score = (item: number): number => dot(this.#profiles.of(item), weights);
    const candidates = (count: number, allowed: Allowed): number[] => {
      const best = new Best(this.space.index, count, allowed);
      for (const item of this.#profiles.search(weights, newest, count + SPARE, allowed)) {
        const value = score(item);
        if (value > 0) best.offer(item, value);
      }
      return best.take();
    };
    return { candidates, score };
  }
}
