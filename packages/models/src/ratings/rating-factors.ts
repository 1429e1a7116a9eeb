import { randomLcg } from "d3-random";
import type { ItemSpace } from "../item-space.ts";
import { GLOBAL_SHARD, type Prediction } from "../model.ts";
import { Popular } from "../models/popular.ts";
import { type Portrait, type Ratings, ratingsOf } from "../portrait.ts";
import { GlobalTable } from "../state/global-table.ts";
import { bitsOf } from "../state/key.ts";
import type { RatingScale } from "./rating-scale.ts";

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

/**
 * Biased matrix factorization: z(u, i) = b_i + p_u·q_i. No p is stored: it is solved for by ridge regression, around
 * the prior Σ_j y_j / √n of the n items that the user chose to rate, as in SVD++. Each side is penalized further by
 * the other's variance, as in variational Bayes, which lets one setting suit sparse and dense data.
 */
export class RatingFactors {
  readonly #popular: Popular;
  readonly #table: GlobalTable;
  // Blocks of the heap that describe the user who was last folded in.
  /** p, laid out as an item's row, so that their product is the correction plus p·q but for the user's bias. */
  readonly #user: number;
  #userBias = 0;
  /** p less its prior. */
  readonly #shift: number;
  readonly #variances: number;
  /** The sum of the rated items' rows, and the system of the regression. */
  readonly #sums: number;
  readonly #system: number;
  // Blocks with room for this many ratings: the item, z less its mean, one number at work, and its steps for q and y.
  #room = 0;
  #items = 0;
  #targets = 0;
  #work = 0;
  #steps = 0;

  constructor(private readonly space: ItemSpace) {
    const { heap, index } = space;
    this.#popular = space.use(Popular);
    this.#table = space.declare("rating-factors", new GlobalTable(index, heap, WIDTH));
    this.#user = heap.allocate(LENGTH);
    this.#shift = heap.allocate(LENGTH);
    this.#variances = heap.allocate(LENGTH);
    this.#sums = heap.allocate(WIDTH);
    this.#system = heap.allocate(LENGTH * LENGTH);
  }

  predict(portrait: Portrait, items: readonly number[]): Prediction[] {
    const scale = this.#popular.ratingScale();
    this.#foldIn(ratingsOf(portrait), scale);
    const { kernel } = this.space.heap;
    return items.map((item) => {
      const match = kernel.dot(this.#user, this.#table.at(item), LENGTH);
      return { rating: scale.restore(this.#popular.standing(item) + this.#userBias + match) };
    });
  }

  /** Solves for the user, then takes one gradient step for each item that they rated. */
  rehearse(ratings: Ratings): void {
    const { items } = ratings;
    const { heap } = this.space;
    const rows = this.#table.at(0);
    const n = items.length;
    for (let k = 0; k < n; k++) if (heap.f32[rows + WIDTH * items[k] + 1] === 0) this.#initialize(items[k]);
    this.#foldIn(ratings, this.#popular.ratingScale());
    this.#findErrors(n);

    const { f32, kernel } = heap;
    const [user, work, steps] = [this.#user, this.#work, this.#steps];
    const hintSteps = steps + 3 * n;
    const share = 1 / Math.sqrt(n);
    const squares = kernel.dot(user, user, LENGTH) - 1 + (this.#userBias / USER_BIAS_LOADING) ** 2;
    for (let k = 0; k < n; k++) {
      const item = items[k];
      const count = this.#count(item);
      const error = f32[work + k];
      // The stream keeps the item's mean fresh. Rehearsal corrects it for who the raters were.
      const correction = f32[rows + WIDTH * item + CORRECTION];
      // A pass meets an item `count` times, so each meeting bears that share of its penalties.
      const biasGradient = error - (PENALTY.bias / count) * (this.#popular.standing(item) + correction);
      f32[work + k] = correction + (RATE.bias * biasGradient) / (count + PENALTY.bias);
      const rate = RATE.item / (count + PENALTY.item + squares);
      f32[steps + 3 * k] = rate * error;
      f32[steps + 3 * k + 1] = (rate * PENALTY.item) / count;
      f32[steps + 3 * k + 2] = rate;
      const damped = 1 / (count + HINT_DAMPING);
      f32[hintSteps + 3 * k] = RATE.hint * damped * share;
      f32[hintSteps + 3 * k + 1] = RATE.hint * damped * PENALTY.hint * damped;
      f32[hintSteps + 3 * k + 2] = 0;
      this.#table.touch(GLOBAL_SHARD, item, rate);
    }
    kernel.stepListed(steps, user, this.#variances, rows, WIDTH, this.#items, n, LENGTH);
    kernel.stepListed(hintSteps, this.#shift, this.#variances, rows + HINT, WIDTH, this.#items, n, LENGTH);
    for (let k = 0; k < n; k++) f32[rows + WIDTH * items[k] + CORRECTION] = f32[work + k];
  }

  #foldIn({ items, values }: Ratings, scale: RatingScale): void {
    const n = items.length;
    this.#makeRoom(n);
    const { f32, i32, kernel } = this.space.heap;
    const [list, targets, work, sums] = [this.#items, this.#targets, this.#work, this.#sums];
    let penalty = PENALTY.user;
    for (let k = 0; k < n; k++) {
      const z = Math.max(-FURTHEST, Math.min(scale.standardize(values[k]), FURTHEST));
      i32[list + k] = items[k];
      f32[targets + k] = z - this.#popular.standing(items[k]);
      f32[work + k] = 1;
      penalty += NOISE / (this.#count(items[k]) + PENALTY.item);
    }
    kernel.sumListed(sums, work, this.#table.at(0), WIDTH, list, n, WIDTH);
    this.#userBias = 0;
    f32.fill(0, this.#user, this.#user + LENGTH);
    this.#addToUser(sums + HINT, 1 / Math.sqrt(Math.max(1, n)));
    this.#findErrors(n);
    this.#regress(n, penalty);
    this.#addToUser(this.#shift, 1);
  }

  /** The shift minimizes Σ (error − q·shift)² + penalty |shift|². */
  #regress(n: number, penalty: number): void {
    const { f32, kernel } = this.space.heap;
    const [rows, shift, system, work] = [this.#table.at(0), this.#shift, this.#system, this.#work];
    kernel.sumListed(shift, work, rows, WIDTH, this.#items, n, LENGTH);
    kernel.gramListed(system, rows, WIDTH, this.#items, n, LENGTH);
    // Those took the correction for the first place of q.
    let errors = 0;
    for (let k = 0; k < n; k++) errors += f32[work + k];
    f32[shift] = USER_BIAS_LOADING * errors;
    for (let k = 0; k < LENGTH; k++) {
      f32[system + LENGTH * k] = USER_BIAS_LOADING * (k === 0 ? n * USER_BIAS_LOADING : f32[this.#sums + k]);
      f32[system + LENGTH * k + k] += penalty;
      f32[this.#variances + k] = NOISE / f32[system + LENGTH * k + k];
    }
    kernel.solveDefinite(shift, system, LENGTH);
  }

  #addToUser(vector: number, scale: number): void {
    const { f32, kernel } = this.space.heap;
    kernel.mix(this.#user, 1, vector, scale, LENGTH);
    this.#userBias += USER_BIAS_LOADING * scale * f32[vector];
    f32[this.#user + CORRECTION] = 1;
  }

  /** Sets each rating's number at work to z less its estimate. */
  #findErrors(n: number): void {
    const { f32, kernel } = this.space.heap;
    const [work, targets, bias] = [this.#work, this.#targets, this.#userBias];
    kernel.dotListed(work, this.#user, this.#table.at(0), WIDTH, this.#items, n, LENGTH);
    for (let k = 0; k < n; k++) f32[work + k] = f32[targets + k] - bias - f32[work + k];
  }

  #count(item: number): number {
    return Math.max(1, this.#popular.ratings(item));
  }

  #makeRoom(ratings: number): void {
    if (ratings <= this.#room) return;
    this.#room = 2 * ratings;
    this.#items = this.space.heap.resize(this.#items, 0, 9 * this.#room);
    this.#targets = this.#items + this.#room;
    this.#work = this.#targets + this.#room;
    this.#steps = this.#work + this.#room;
  }

  #initialize(item: number): void {
    const random = randomLcg(bitsOf(this.space.index.keys[item]));
    for (let k = 1; k < LENGTH; k++) this.space.heap.f32[this.#table.at(item) + k] = SPREAD * (2 * random() - 1);
  }
}
