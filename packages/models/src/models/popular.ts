import type { ItemSpace } from "../item-space.ts";
import type { Allowed, Evidence, Example, Grounds, Source } from "../model.ts";
import { Leaderboard } from "../ranking/leaderboard.ts";
import { RatingScale } from "../ratings/rating-scale.ts";
import { NO_ITEM } from "../state/item-index.ts";
import { NumberTable } from "../state/number-table.ts";

// Columns of an item's row. The first two are also columns of a shard's row, beside the sum of squares and the range.
const RATINGS = 0;
const RATING_SUM = 1;
const USERS = 2;
const STRENGTH = 3;
const WIDTH = 4;
const RATING_SQUARES = 2;
const LOWEST = 3;
const HIGHEST = 4;

/** An average rating is this much interest, and each standard deviation adds `PER_DEVIATION`. */
export const AVERAGE_AFFINITY = 0.75;
const PER_DEVIATION = 0.4;
/** An item's mean rating is shrunk as if it had this many more average ratings. */
const PRIOR_RATINGS = 5;
const NOMINEES = 10;
/** Once the shop has so many ratings, one counts as at most so many times their root mean square. */
const TAMING = { ratings: 5, times: 10 };

/** False if `tame` leaves every rating of this range as it is, in any order of arrival. */
export function mayBeTamed([lowest, highest]: readonly [number, number]): boolean {
  return lowest <= 0 || highest > TAMING.times * lowest;
}

/**
 * All-time popularity: score(i) = Σ_u strength(u, i) + 0.4 Σ_u z(rating(u, i)). A user counts once per item,
 * however many events they send, and dislikes and low ratings count against.
 */
export class Popular implements Source {
  /** Users, mean rating and mean strength. */
  readonly priors = [0.1, 0.3, 0];
  readonly kind = "popular";
  readonly #table: NumberTable;
  readonly #evidence: Evidence;
  #mean = 0;
  /** 1 over the standard deviation of all ratings, or 0 while they are all alike. */
  #sharpness = 0;
  #scaleVersion = -1;
  /** The scale when the leaderboard last looked. */
  #ranked = { mean: 0, sharpness: 0 };

  constructor(private readonly space: ItemSpace) {
    this.#table = space.declare("popularity", new NumberTable(space.index, WIDTH, 5));
    const score = (item: number): number =>
      this.#table.values[WIDTH * item + STRENGTH] + PER_DEVIATION * this.#deviations(item);
    const leaderboard = new Leaderboard(space, score, { rows: this.#table, drift: () => this.#drift() });
    this.#evidence = Object.assign(leaderboard, {
      grounds: (): Grounds => ({ kind: this.kind, contacts: [] }),
      // Every item has a popularity, so this source alone makes sure that the list can be filled.
      nominate: (count: number, allowed: Allowed): number[] =>
        leaderboard.candidates(Math.max(count, NOMINEES), allowed),
      describe: (items: readonly number[], first: number, step: number): void => {
        const { values } = this.#table;
        const { f32, kernel } = space.heap;
        this.#table.warm(items);
        for (let row = 0, at = first; row < items.length; row++, at += step) {
          const from = WIDTH * items[row];
          const users = values[from + USERS];
          f32[at] = users;
          f32[at + 1] = values[from + RATINGS] > 0 ? 2 * this.standing(items[row]) : 0;
          f32[at + 2] = values[from + STRENGTH] / (users + 1);
        }
        kernel.logColumns(first, items.length, step, 1 / 2, 0, 0, 0);
      },
    });
  }

  /** How many users have been in contact with the item. */
  users(item: number): number {
    return this.#table.values[WIDTH * item + USERS];
  }

  ratings(item: number): number {
    return this.#table.values[WIDTH * item + RATINGS];
  }

  /** The item's mean rating, shrunk, in standard deviations from the shop's. */
  standing(item: number): number {
    if (this.#scaleVersion !== this.space.version) this.#measureScale();
    return this.#deviations(item) / (this.ratings(item) + PRIOR_RATINGS);
  }

  ratingScale(): RatingScale {
    this.#measureScale();
    const rows = this.#table.shardRows.filter((row) => row[RATINGS] > 0);
    const lowest = Math.min(...rows.map((row) => row[LOWEST]));
    return new RatingScale(this.#mean, this.#sharpness, lowest, Math.max(...rows.map((row) => row[HIGHEST])));
  }

  /** The rating as models take it. So one wild value cannot spoil the scale, and many can still widen it. */
  tame(rating: number): number {
    if (Number.isNaN(rating)) return rating;
    const count = this.#table.total(RATINGS);
    const most = TAMING.times * Math.sqrt(this.#table.total(RATING_SQUARES) / count);
    return count >= TAMING.ratings && most > 0 ? Math.max(-most, Math.min(rating, most)) : rating;
  }

  /** Places a rating on the shop's own scale, which is learned from the ratings themselves. */
  affinityOf(rating: number): number {
    if (this.#scaleVersion !== this.space.version) this.#measureScale();
    const affinity = AVERAGE_AFFINITY + PER_DEVIATION * (rating - this.#mean) * this.#sharpness;
    return Math.max(-0.5, Math.min(affinity, 1.25));
  }

  learn({ shard, item, impression, first, gain, rating, previousRating }: Example): void {
    if (impression) return;
    const { values } = this.#table;
    values[WIDTH * item + USERS] += Number(first);
    values[WIDTH * item + STRENGTH] += gain;
    this.#countRating(shard, item, previousRating, -1);
    this.#countRating(shard, item, rating, 1);
    this.#table.touch(shard, item, 1 / (1 + this.users(item)));
  }

  recommend(): Evidence {
    if (this.#scaleVersion !== this.space.version) this.#measureScale();
    return this.#evidence;
  }

  #countRating(shard: number, item: number, rating: number, sign: number): void {
    if (Number.isNaN(rating)) return;
    const { values, shardRows } = this.#table;
    values[WIDTH * item + RATINGS] += sign;
    values[WIDTH * item + RATING_SUM] += sign * rating;
    const totals = shardRows[shard];
    if (totals[RATINGS] === 0 || rating < totals[LOWEST]) totals[LOWEST] = rating;
    if (totals[RATINGS] === 0 || rating > totals[HIGHEST]) totals[HIGHEST] = rating;
    totals[RATINGS] += sign;
    totals[RATING_SUM] += sign * rating;
    totals[RATING_SQUARES] += sign * rating * rating;
    this.#table.touch(shard, NO_ITEM, 1);
    this.#measureScale();
  }

  #measureScale(): void {
    const count = this.#table.total(RATINGS);
    this.#mean = count > 0 ? this.#table.total(RATING_SUM) / count : 0;
    const variance = this.#table.total(RATING_SQUARES) / count - this.#mean ** 2;
    this.#sharpness = variance > 1e-9 * this.#mean ** 2 ? 1 / Math.sqrt(variance) : 0;
    this.#scaleVersion = this.space.version;
  }

  /** The most that a change of scale has added to any score: as if one item had all ratings, each at one end. */
  #drift(): number {
    const { mean, sharpness } = this.#ranked;
    if (mean === this.#mean && sharpness === this.#sharpness) return 0;
    this.#ranked = { mean: this.#mean, sharpness: this.#sharpness };
    const rise = (rating: number): number => (rating - this.#mean) * this.#sharpness - (rating - mean) * sharpness;
    const ends = this.#table.shardRows.flatMap((row) => (row[RATINGS] > 0 ? [row[LOWEST], row[HIGHEST]] : []));
    return PER_DEVIATION * this.#table.total(RATINGS) * Math.max(0, ...ends.map(rise));
  }

  /** The sum of the z-scores of the item's ratings. */
  #deviations(item: number): number {
    const { values } = this.#table;
    return (values[WIDTH * item + RATING_SUM] - this.#mean * values[WIDTH * item + RATINGS]) * this.#sharpness;
  }
}
