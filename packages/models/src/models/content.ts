import type { Item } from "@eddy/contracts";
import { dualRidge } from "../content/dual-ridge.ts";
import { Profiles } from "../content/profiles.ts";
import { combine, dot, type Profile } from "../content/terms.ts";
import { credit } from "../grounds.ts";
import type { ItemSpace } from "../item-space.ts";
import type { Allowed, Grounds, Model, Opinion, Prediction } from "../model.ts";
import { type Circle, ratedBy } from "../portrait.ts";
import { Best } from "../ranking/best.ts";
import { NO_ITEM } from "../state/item-index.ts";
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

  recommend(taste: Taste): Opinion {
    return this.match(taste);
  }

  /** `wish` describes an item that the user would like, and counts as one more contact. */
  match(taste: Taste, wish?: Item): Opinion {
    const rows = this.#profilesOf(taste);
    const targets = [...taste.affinities.subarray(0, taste.length)];
    if (wish) {
      rows.push(this.#profiles.describe(wish));
      targets.push(1);
    }
    return this.#opinion(taste, rows, dualRidge(rows, targets, PENALTY));
  }

  resemble(basket: Taste): Opinion {
    const rows = this.#profilesOf(basket);
    const ones = rows.map(() => 1);
    const sum = combine(rows, ones);
    return this.#opinion(basket, rows, ones.fill(1 / (Math.sqrt(dot(sum, sum)) || 1)));
  }

  /** The regression explains what the item's mean and the user's offset leave of each rating. */
  predict({ user }: Circle, items: readonly number[]): Prediction[] {
    const scale = this.#popular.ratingScale();
    const rated = ratedBy(user).slice(0, RATINGS);
    const residuals = rated.map(({ item, rating }) => scale.standardize(rating) - this.#popular.standing(item));
    const offset = residuals.reduce((sum, residual) => sum + residual, 0) / (rated.length + PRIOR_RATINGS);
    const rows = rated.map(({ item }) => this.#profiles.of(item));
    const targets = residuals.map((residual) => residual - offset);
    const weights = combine(rows, dualRidge(rows, targets, PENALTY));
    return items.map((item) => ({
      rating: scale.restore(this.#popular.standing(item) + offset + this.#profiles.match(item, weights)),
    }));
  }

  #profilesOf({ items, length }: Taste): Profile[] {
    return Array.from(items.subarray(0, length), (item) => this.#profiles.of(item));
  }

  /** There is a row for each contact, and then maybe one for a wish. */
  #opinion(taste: Taste, rows: readonly Profile[], scales: readonly number[]): Opinion {
    const weights = combine(rows, scales);
    const newest = taste.length > 0 ? taste.items[0] : NO_ITEM;
    const score = (item: number): number => this.#profiles.match(item, weights);
    const candidates = (count: number, allowed: Allowed): number[] => {
      const best = new Best(this.space.index, count, allowed);
      for (const item of this.#profiles.search(weights, newest, count + SPARE, allowed)) {
        const value = score(item);
        if (value > 0) best.offer(item, value);
      }
      return best.take();
    };
    const grounds = (item: number): Grounds | undefined => {
      if (score(item) <= 0) return undefined;
      const profile = this.#profiles.of(item);
      const parts = rows.map((row, k) => scales[k] * dot(profile, row));
      const wished = parts[taste.length] ?? 0;
      return { kind: 2 * wished > score(item) ? "profile" : "content", contacts: credit(taste, parts) };
    };
    return { candidates, score, grounds };
  }
}
