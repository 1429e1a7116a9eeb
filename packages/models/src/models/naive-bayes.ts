import type { ItemSpace } from "../item-space.ts";
import type { Allowed, Example, Grounds, Model, Opinion, Prediction } from "../model.ts";
import type { Circle } from "../portrait.ts";
import { Best } from "../ranking/best.ts";
import { TallyTable } from "../state/tally-table.ts";
import type { Taste } from "../taste.ts";
import type { Trait } from "../traits.ts";
import { ItemKnn } from "./item-knn.ts";
import { AVERAGE_AFFINITY, Popular } from "./popular.ts";

/** The most traits tallied for one item. */
const TALLIES = 64;
/** A list orders this many of the most popular items. */
const CANDIDATES = 1000;
/** A trait's effect on ratings is shrunk as if this many more users had shown none. */
const SHRINKAGE = 20;

// A tally counts the users who liked, disliked and rated an item, and sums their ratings.
const LIKED = 1;
const DISLIKED = 2;
const RATED = 3;
const RATING = 4;
// For a number x, it goes on with those four sums weighted by x, and then the first three weighted by x².
const X = 4;
const XX = 8;
const CATEGORY_LENGTH = 5;
const NUMBER_LENGTH = 12;
const NOBODY: readonly number[] = new Array(NUMBER_LENGTH).fill(0);

/** The category of all users who have any traits. */
const EVERYONE: Trait = { key: 0, value: Number.NaN };

/** The mean of a number within a group of users, and the sum of its squared deviations. */
function momentsOf(tally: readonly number[], group: number): { mean: number; squares: number } {
  const mean = tally[X + group] / tally[group];
  const squares = tally[XX + group] - mean * tally[X + group];
  return { mean, squares: squares > 1e-12 * tally[XX + group] ? squares : 0 };
}

/** log(P(x | liked) / P(x | disliked)). Each variance counts one more user, who is as far out as is usual in both. */
function gaussianEvidence(tally: readonly number[], x: number): number {
  if (tally[LIKED] === 0 || tally[DISLIKED] === 0) return 0;
  const [liked, disliked] = [momentsOf(tally, LIKED), momentsOf(tally, DISLIKED)];
  const usual =
    (liked.squares + disliked.squares + (liked.mean - disliked.mean) ** 2) / (tally[LIKED] + tally[DISLIKED]);
  const logDensity = ({ mean, squares }: typeof liked, count: number): number => {
    const variance = (squares + usual) / count;
    return -(Math.log(variance) + (x - mean) ** 2 / variance) / 2;
  };
  return usual > 0 ? logDensity(liked, tally[LIKED]) - logDensity(disliked, tally[DISLIKED]) : 0;
}

/** The slope of ratings on a number, times how far x is from its mean. */
function linearEffect(tally: readonly number[], x: number): number {
  const { mean, squares } = momentsOf(tally, RATED);
  return squares > 0 ? ((tally[X + RATING] - mean * tally[RATING]) / squares) * (x - mean) : 0;
}

/**
 * For each item, P(like | traits) ∝ P(like) Π P(trait | like), with Laplace smoothing for categories and Gaussians for
 * numbers. A rating is the item's mean plus one shrunk regression for each trait. It needs no events of the user.
 */
export class NaiveBayes implements Model {
  readonly readsTraits = true;
  readonly #popular: Popular;
  readonly #itemKnn: ItemKnn;
  readonly #table: TallyTable;

  constructor(private readonly space: ItemSpace) {
    this.#popular = space.use(Popular);
    this.#itemKnn = space.use(ItemKnn);
    this.#table = space.declare("traits", new TallyTable(space.index, TALLIES));
  }

  learn(example: Example): void {
    const { shard, item, traits, strength, gain, rating, previousRating } = example;
    if (traits.length === 0 || (gain === 0 && Object.is(rating, previousRating))) return;
    const before = this.#groupOf(strength - gain, previousRating);
    const after = this.#groupOf(strength, rating);
    const move = ({ key, value }: Trait): number[] => {
      const tally = this.#table.use(item, key, Number.isNaN(value) ? CATEGORY_LENGTH : NUMBER_LENGTH);
      if (before !== undefined) count(tally, value, before, previousRating, -1);
      if (after !== undefined) count(tally, value, after, rating, 1);
      return tally;
    };
    const [uses] = move(EVERYONE);
    for (const trait of traits) move(trait);
    this.#table.touch(shard, item, 1 / uses);
  }

  recommend(_taste: Taste, circle?: Circle): Opinion {
    const score = (item: number): number => this.#logOdds(item, circle?.traits ?? []);
    const candidates = (count: number, allowed: Allowed): number[] => {
      const best = new Best(this.space.index, count, allowed);
      for (const item of this.#popular.recommend().candidates(CANDIDATES, allowed)) {
        if (this.#table.find(item, EVERYONE.key)) best.offer(item, score(item));
      }
      return best.take();
    };
    const grounds = (item: number): Grounds => ({
      kind: score(item) > this.#logOdds(item, []) ? "profile" : "popular",
      contacts: [],
    });
    return { candidates, score, grounds };
  }

  /** Traits say nothing of which items are alike. */
  resemble(basket: Taste): Opinion {
    return this.#itemKnn.resemble(basket);
  }

  predict({ traits }: Circle, items: readonly number[]): Prediction[] {
    const scale = this.#popular.ratingScale();
    return items.map((item) => {
      const mean = scale.restore(this.#popular.standing(item));
      const rating = mean === undefined ? undefined : scale.clamp(mean + this.#effect(item, traits));
      return { rating, probability: 1 / (1 + Math.exp(-this.#logOdds(item, traits))) };
    });
  }

  /** A rating is a like unless it is below the shop's mean. */
  #groupOf(strength: number, rating: number): number | undefined {
    if (!Number.isNaN(rating)) return this.#popular.affinityOf(rating) >= AVERAGE_AFFINITY ? LIKED : DISLIKED;
    if (Math.abs(strength) < 1e-6) return undefined;
    return strength > 0 ? LIKED : DISLIKED;
  }

  #logOdds(item: number, traits: readonly Trait[]): number {
    const all = this.#table.find(item, EVERYONE.key) ?? NOBODY;
    let sum = Math.log((all[LIKED] + 1) / (all[DISLIKED] + 1));
    for (const { key, value } of traits) {
      const tally = this.#table.find(item, key) ?? NOBODY;
      const share = (group: number): number => (tally[group] + 1) / (all[group] + 2);
      sum += Number.isNaN(value) ? Math.log(share(LIKED) / share(DISLIKED)) : gaussianEvidence(tally, value);
    }
    return sum;
  }

  #effect(item: number, traits: readonly Trait[]): number {
    const all = this.#table.find(item, EVERYONE.key) ?? NOBODY;
    let sum = 0;
    for (const { key, value } of traits) {
      const tally = this.#table.find(item, key);
      if (!tally?.[RATED] || !all[RATED]) continue;
      const effect = Number.isNaN(value)
        ? tally[RATING] / tally[RATED] - all[RATING] / all[RATED]
        : linearEffect(tally, value);
      sum += (effect * tally[RATED]) / (tally[RATED] + SHRINKAGE);
    }
    return sum;
  }
}

function add(tally: number[], column: number, amount: number, x: number): void {
  tally[column] += amount;
  if (Number.isNaN(x)) return;
  tally[X + column] += amount * x;
  if (column !== RATING) tally[XX + column] += amount * x * x;
}

/** Adds a user to a tally, or takes them out. One whose traits have changed may never have been in it. */
function count(tally: number[], x: number, group: number, rating: number, sign: number): void {
  if (tally[group] + sign >= 0) add(tally, group, sign, x);
  if (Number.isNaN(rating) || tally[RATED] + sign < 0) return;
  add(tally, RATED, sign, x);
  add(tally, RATING, sign * rating, x);
}
