import type { ItemSpace } from "../item-space.ts";
import type { Example, IndexEntry, Prediction } from "../model.ts";
import { Popular } from "../models/popular.ts";
import { type Portrait, ratedBy } from "../portrait.ts";
import { bitsOf, keyOf } from "../state/key.ts";
import { SampleTable } from "../state/sample-table.ts";
import type { RatingScale } from "./rating-scale.ts";

/** The most ratings kept of one item, and the most of a user's latest that a prediction looks at. */
const SAMPLED = 256;
const LOOKUPS = 256;
/** The neighbours behind a prediction that gives no `k`. */
const NEIGHBOURS = 40;
/** A correlation is shrunk as if this many more users had rated both items, and shown no link. */
const SHRINKAGE = 50;
/** The user's mean deviation counts as one more neighbour, of this similarity. */
const PRIOR_WEIGHT = 0.1;

/** An item's sample, in standard deviations from the item's mean. */
interface Column {
  users: readonly number[];
  deviations: readonly number[];
}

/** The correlation over the users in both samples, shrunk. */
function similarity(a: Column, b: Column): number {
  let shared = 0;
  let ab = 0;
  let aa = 0;
  let bb = 0;
  for (let i = 0, j = 0; i < a.users.length && j < b.users.length;) {
    if (a.users[i] < b.users[j]) i++;
    else if (a.users[i] > b.users[j]) j++;
    else {
      const x = a.deviations[i++];
      const y = b.deviations[j++];
      shared++;
      ab += x * y;
      aa += x * x;
      bb += y * y;
    }
  }
  return ab === 0 ? 0 : ((ab / Math.sqrt(aa * bb)) * shared) / (shared + SHRINKAGE);
}

/**
 * Mean-centred item neighbours: rating(u, i) = mean(i) + Σ_j s(i, j) (r(u, j) - mean(j)) / Σ_j s(i, j), over the k
 * items most like i that u has rated. Similarities are worked out on request, so nothing is kept for pairs of items.
 */
export class RatingNeighbours {
  readonly #popular: Popular;
  readonly #samples: SampleTable;

  constructor(space: ItemSpace) {
    this.#popular = space.use(Popular);
    this.#samples = space.declare("rating-samples", new SampleTable(space.index, SAMPLED));
  }

  learn(example: Example): void {
    if (!Object.is(example.rating, example.previousRating)) this.set(example);
  }

  /** A rating of NaN takes the user out of the item's sample. */
  set({ shard, item, userId, rating }: IndexEntry): void {
    this.#samples.set(shard, item, bitsOf(keyOf(userId)), rating);
  }

  predict(user: Portrait, items: readonly number[], k: number = NEIGHBOURS): Prediction[] {
    const scale = this.#popular.ratingScale();
    const rated = ratedBy(user)
      .slice(0, LOOKUPS)
      .map(({ item, rating }) => {
        const deviation = scale.standardize(rating) - this.#popular.standing(item);
        return { item, deviation, column: this.#column(item, scale) };
      });
    const usual = rated.reduce((sum, { deviation }) => sum + deviation, 0) / (rated.length + 1);
    return items.map((item) => {
      const target = this.#column(item, scale);
      const neighbours = rated
        .map(({ item: other, deviation, column }) => ({
          deviation,
          weight: other === item ? 0 : similarity(target, column),
        }))
        .filter(({ weight }) => weight > 0)
        .sort((a, b) => b.weight - a.weight);
      let sum = PRIOR_WEIGHT * usual;
      let total = PRIOR_WEIGHT;
      for (const { weight, deviation } of neighbours.slice(0, k)) {
        sum += weight * deviation;
        total += weight;
      }
      return { rating: scale.restore(this.#popular.standing(item) + sum / total) };
    });
  }

  #column(item: number, scale: RatingScale): Column {
    const { users, ratings } = this.#samples.sample(item);
    const mean = this.#popular.standing(item);
    return { users, deviations: ratings.map((rating) => scale.standardize(rating) - mean) };
  }
}
