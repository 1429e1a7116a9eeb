import type { ItemSpace } from "../item-space.ts";
import type { Allowed, Evidence, Example, Source } from "../model.ts";
import { Leaderboard } from "../ranking/leaderboard.ts";
import { NO_ITEM } from "../state/item-index.ts";
import { NumberTable } from "../state/number-table.ts";

// Columns of an item's row. The first two are also columns of a shard's row, beside the sum of squares.
const RATINGS = 0;
const RATING_SUM = 1;
const USERS = 2;
const STRENGTH = 3;
const WIDTH = 4;
const RATING_SQUARES = 2;

/** An average rating is this much interest, and each standard deviation adds `PER_DEVIATION`. */
const AVERAGE_AFFINITY = 0.75;
const PER_DEVIATION = 0.4;
/** An item's mean rating is shrunk as if it had this many more average ratings. */
const PRIOR_RATINGS = 5;
const NOMINEES = 10;

/**
 * All-time popularity: score(i) = Σ_u strength(u, i) + 0.4 Σ_u z(rating(u, i)). A user counts once per item,
 * however many events they send, and dislikes and low ratings count against.
 */
export class Popular implements Source {
  /** Users, mean rating and mean strength. */
  readonly priors = [0.1, 0.3, 0];
  readonly #table: NumberTable;
  readonly #evidence: Evidence;
  #mean = 0;
  /** 1 over the standard deviation of all ratings, or 0 while they are all alike. */
  #sharpness = 0;
  #scaleVersion = -1;

  constructor(private readonly space: ItemSpace) {
    this.#table = space.declare("popularity", new NumberTable(space.index, WIDTH, 3));
    const score = (item: number): number =>
      this.#table.values[WIDTH * item + STRENGTH] + PER_DEVIATION * this.#deviations(item);
    const leaderboard = new Leaderboard(space, score, (values) => {
      for (let item = 0; item < values.length; item++) values[item] = score(item);
    });
    this.#evidence = Object.assign(leaderboard, {
      // Every item has a popularity, so this source alone makes sure that the list can be filled.
      nominate: (count: number, allowed: Allowed): number[] =>
        leaderboard.candidates(Math.max(count, NOMINEES), allowed),
      describe: (item: number, out: Float32Array, at: number): void => {
        const { values } = this.#table;
        out[at] = Math.log(1 + this.users(item)) / 2;
        out[at + 1] = (2 * this.#deviations(item)) / (values[WIDTH * item + RATINGS] + PRIOR_RATINGS);
        out[at + 2] = values[WIDTH * item + STRENGTH] / (this.users(item) + 1);
      },
    });
  }

  /** How many users have been in contact with the item. */
  users(item: number): number {
    return this.#table.values[WIDTH * item + USERS];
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
    shardRows[shard][RATINGS] += sign;
    shardRows[shard][RATING_SUM] += sign * rating;
    shardRows[shard][RATING_SQUARES] += sign * rating * rating;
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

  /** The sum of the z-scores of the item's ratings. */
  #deviations(item: number): number {
    const { values } = this.#table;
    return (values[WIDTH * item + RATING_SUM] - this.#mean * values[WIDTH * item + RATINGS]) * this.#sharpness;
  }
}
