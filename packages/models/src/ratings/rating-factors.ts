import { randomLcg } from "d3-random";
import type { ItemSpace } from "../item-space.ts";
import { GLOBAL_SHARD, type Prediction } from "../model.ts";
import { Popular } from "../models/popular.ts";
import { type Portrait, ratedBy } from "../portrait.ts";
import { GlobalTable } from "../state/global-table.ts";
import { bitsOf } from "../state/key.ts";
import type { RatingScale } from "./rating-scale.ts";
import { Ridge } from "./ridge.ts";

const LENGTH = 24;
// An item's row: q, then y. The first place of q is the same for all items, so that the first place of p is the
// user's bias, and the row holds a correction to the item's mean there instead.
const CORRECTION = 0;
const HINT = LENGTH;
const WIDTH = 2 * LENGTH;
const USER_BIAS_LOADING = 0.5;

/** The variance of a rating that no model explains, as a share of the whole. */
const NOISE = 0.65;
/** L2 penalties on p, q, y and the item's bias. */
const PENALTY = { user: 1.3, item: 55, hint: 7, bias: 5 };
/** One pass takes about this share of a Newton step. For y the gradient is small, and the rate makes up for it. */
const RATE = { item: 0.7, hint: 10, bias: 0.3 };
/** The rate of y is set as if each item had this many more ratings. */
const HINT_DAMPING = 30;
/** Factors start within this of 0. */
const SPREAD = 0.1;
/** A rating counts as at most this many standard deviations, so that a stray one cannot wreck the factors. */
const FURTHEST = 4;

/** A rating in standard deviations, with the number of ratings that its item has. */
interface Observation {
  item: number;
  z: number;
  count: number;
}

interface User {
  vector: number[];
  /** The vector less its prior. */
  shift: number[];
  precisions: number[];
}

/**
 * Biased matrix factorization: z(u, i) = b_i + p_u·q_i. No p is stored: it is solved for by ridge regression, around
 * the prior Σ_j y_j / √n of the n items that the user chose to rate, as in SVD++. Each side is penalized further by
 * the other's variance, as in variational Bayes, which lets one setting suit sparse and dense data.
 */
export class RatingFactors {
  readonly #popular: Popular;
  readonly #table: GlobalTable;
  readonly #q = new Float64Array(LENGTH).fill(USER_BIAS_LOADING);

  constructor(private readonly space: ItemSpace) {
    this.#popular = space.use(Popular);
    this.#table = space.declare("rating-factors", new GlobalTable(space.index, WIDTH));
  }

  predict(portrait: Portrait, items: readonly number[]): Prediction[] {
    const scale = this.#popular.ratingScale();
    const { vector } = this.#foldIn(this.#observe(portrait, scale));
    return items.map((item) => ({ rating: scale.restore(this.#estimate(vector, item)) }));
  }

  /** Solves for the user, then takes one gradient step for each item that they rated. */
  rehearse(portrait: Portrait): void {
    const observations = this.#observe(portrait, this.#popular.ratingScale());
    const { values } = this.#table;
    for (const { item } of observations) if (values[WIDTH * item + 1] === 0) this.#initialize(item);
    const { vector, shift, precisions } = this.#foldIn(observations);
    const share = 1 / Math.sqrt(observations.length);
    const variances = precisions.map((precision) => NOISE / precision);
    const squares = vector.reduce((sum, p) => sum + p * p, 0);
    for (const { item, z, count } of observations) {
      const at = WIDTH * item;
      const error = z - this.#estimate(vector, item);
      // A pass meets an item `count` times, so each meeting bears that share of its penalties.
      const biasGradient = error - (PENALTY.bias / count) * this.#bias(item);
      values[at + CORRECTION] += (RATE.bias * biasGradient) / (count + PENALTY.bias);
      const rate = RATE.item / (count + PENALTY.item + squares);
      const decay = PENALTY.item / count;
      for (let k = 1; k < LENGTH; k++)
        values[at + k] += rate * (error * vector[k] - (variances[k] + decay) * values[at + k]);
      const hintRate = RATE.hint / (count + HINT_DAMPING);
      const hintDecay = PENALTY.hint / (count + HINT_DAMPING);
      for (let k = 0; k < LENGTH; k++)
        values[at + HINT + k] += hintRate * (share * shift[k] - hintDecay * values[at + HINT + k]);
      this.#table.touch(GLOBAL_SHARD, item, rate);
    }
  }

  #observe(portrait: Portrait, scale: RatingScale): Observation[] {
    return ratedBy(portrait).map(({ item, rating }) => ({
      item,
      z: Math.max(-FURTHEST, Math.min(scale.standardize(rating), FURTHEST)),
      count: Math.max(1, this.#popular.ratings(item)),
    }));
  }

  #foldIn(observations: readonly Observation[]): User {
    const { values } = this.#table;
    const prior = new Array<number>(LENGTH).fill(0);
    const share = 1 / Math.sqrt(observations.length);
    for (const { item } of observations) {
      for (let k = 0; k < LENGTH; k++) prior[k] += share * values[WIDTH * item + HINT + k];
    }
    const ridge = new Ridge(LENGTH);
    const q = this.#q;
    let penalty = PENALTY.user;
    for (const { item, z, count } of observations) {
      for (let k = 1; k < LENGTH; k++) q[k] = values[WIDTH * item + k];
      ridge.add(q, z - this.#estimate(prior, item));
      penalty += NOISE / (count + PENALTY.item);
    }
    const { weights: shift, precisions } = ridge.solve(penalty);
    return { vector: shift.map((value, k) => prior[k] + value), shift, precisions };
  }

  /** The stream keeps the mean fresh. Rehearsal corrects it for who the raters were. */
  #bias(item: number): number {
    return this.#popular.standing(item) + this.#table.values[WIDTH * item + CORRECTION];
  }

  #estimate(vector: readonly number[], item: number): number {
    const { values } = this.#table;
    let z = this.#bias(item) + USER_BIAS_LOADING * vector[0];
    for (let k = 1; k < LENGTH; k++) z += vector[k] * values[WIDTH * item + k];
    return z;
  }

  #initialize(item: number): void {
    const random = randomLcg(bitsOf(this.space.index.keys[item]));
    for (let k = 1; k < LENGTH; k++) this.#table.values[WIDTH * item + k] = SPREAD * (2 * random() - 1);
  }
}
