import { randomLcg } from "d3-random";
import { credit, historyOrPopularity } from "../grounds.ts";
import type { ItemSpace } from "../item-space.ts";
import type { Allowed, Evidence, Example, Opinion, Prediction, SimilarUser, Source } from "../model.ts";
import type { Circle, Ratings } from "../portrait.ts";
import { Best } from "../ranking/best.ts";
import { Mixer } from "../ranking/mixer.ts";
import { nearestUsers } from "../ranking/nearest-users.ts";
import { ScaledSearch } from "../ranking/scaled-search.ts";
import { VectorIndex } from "../ranking/vector-index.ts";
import { VectorSearch } from "../ranking/vector-search.ts";
import { RatingFactors } from "../ratings/rating-factors.ts";
import { VectorTable } from "../state/vector-table.ts";
import { fading, type Taste } from "../taste.ts";
import { Popular } from "./popular.ts";

const LENGTH = 32;
/** The last place of an item's vector holds its bias, log(1 + users). The rest are its factors. */
const BIAS = LENGTH - 1;
const BIAS_WEIGHT = 0.8;
const RECENCY = fading((distance) => 0.85 ** distance);
const ACROSS_SESSIONS = 0.5;
const USER_NORM = 3;
const INITIAL_NORM = 0.6;
const NEGATIVES = 8;
/** Negatives are drawn from this many of a shard's latest items, and so by popularity. */
const POOL = 4096;
/** An item's step is RATE / √(1 + users / SETTLED_USERS). */
const RATE = 0.15;
const SETTLED_USERS = 10;
/** L2 regularization, applied when the item is chosen. */
const DECAY = 0.01;
/** Cosines are shrunk as if each squared norm were this much larger, so that a barely trained vector matches little. */
const SHRINKAGE = 0.5;
const NOMINEES = 25;

/**
 * Item vectors q_i, trained by sampled softmax to predict the next item from the user's vector
 * p = Σ_j recency_j · affinity_j · q_j, scaled to a fixed norm. Users are folded in and need no stored vector, so a
 * click shows in the next request. Negatives are drawn by popularity, so p·q_i estimates log(P(i | p) / P(i)).
 */
export class Factors implements Source {
  /** p·q and the norm of q. */
  readonly priors = [0.5, 0];
  readonly kind = "history";
  readonly vectorIndex: VectorIndex;
  readonly #popular: Popular;
  readonly #ratings: RatingFactors;
  readonly #vectors: VectorTable;
  readonly #mixer: Mixer;
  readonly #search: VectorSearch;
  readonly #likeness: ScaledSearch;
  readonly #pools: { items: Int32Array; count: number }[];
  readonly #random = randomLcg(1);
  /** The chosen item, then the negatives. */
  readonly #sample = new Int32Array(1 + NEGATIVES);
  readonly #odds = new Float64Array(1 + NEGATIVES);
  /** The user's vector, with 0 in the place of the bias. */
  readonly #user: number;

  constructor(private readonly space: ItemSpace) {
    this.#popular = space.use(Popular);
    this.#ratings = space.use(RatingFactors);
    this.#vectors = space.declare("factors", new VectorTable(space.index, space.heap, LENGTH));
    this.#mixer = new Mixer(space.heap, this.#vectors);
    this.vectorIndex = new VectorIndex(space, this.#vectors);
    this.#search = new VectorSearch(space, this.#vectors, this.vectorIndex, { norm: USER_NORM, last: BIAS_WEIGHT });
    this.#likeness = new ScaledSearch(space, this.#vectors, (item) => this.#divisor(item));
    this.#pools = Array.from({ length: space.shards }, () => ({ items: new Int32Array(POOL), count: 0 }));
    this.#user = space.heap.allocate(LENGTH);
  }

  learn({ shard, item, affinity, context, first }: Example): void {
    if (first) this.#countUser(shard, item);
    if (affinity <= 0 || !this.#foldIn(context)) return;
    const pool = this.#pools[shard];
    pool.items[pool.count++ % POOL] = item;

    const { f32, kernel } = this.space.heap;
    const sample = this.#sample;
    const odds = this.#odds;
    let total = 0;
    for (let k = 0; k < sample.length; k++) {
      sample[k] = k === 0 ? item : pool.items[Math.floor(this.#random() * Math.min(pool.count, POOL))];
      odds[k] = Math.exp(this.#match(sample[k]));
      total += odds[k];
    }
    for (let k = 0; k < sample.length; k++) {
      const at = this.#vectors.at(sample[k]);
      const bias = f32[at + BIAS];
      const rate = (Math.min(affinity, 2) * RATE) / Math.sqrt(1 + this.#popular.users(sample[k]) / SETTLED_USERS);
      const step = rate * (Number(k === 0) - odds[k] / total);
      kernel.mix(at, k === 0 ? 1 - rate * DECAY : 1, this.#user, step, LENGTH);
      f32[at + BIAS] = bias;
      this.#vectors.touch(shard, sample[k], Math.abs(step));
    }
  }

  recommend(taste: Taste): Evidence {
    const { heap } = this.space;
    const known = this.#foldIn(taste);
    const candidates = (count: number, allowed: Allowed): number[] => {
      if (!known) return [];
      heap.f32[this.#user + BIAS] = BIAS_WEIGHT;
      const found = this.#search.best(this.#user, count, allowed);
      heap.f32[this.#user + BIAS] = 0;
      return found;
    };
    return {
      candidates,
      score: (item) => this.#match(item) + BIAS_WEIGHT * heap.f32[this.#vectors.at(item) + BIAS],
      nominate: (count, allowed) => candidates(Math.max(count, NOMINEES), allowed),
      describe: ({ length }, first, step, list) =>
        heap.kernel.matchColumns(first, length, step, list, this.#user, this.#vectors.at(0), LENGTH),
      omit: (item) => {
        const parts = this.partsOf(taste, item);
        return (contact, at) => {
          heap.f32[at] -= parts[contact] / 2;
        };
      },
      grounds: (item) => historyOrPopularity(taste, this.partsOf(taste, item)),
    };
  }

  predict({ user }: Circle, items: readonly number[]): Prediction[] {
    return this.#ratings.predict(user, items);
  }

  similarUsers(circle: Circle): SimilarUser[] {
    return nearestUsers(circle, (item) => this.factorsOf(item));
  }

  /** A view of q, valid until any state changes. */
  factorsOf(item: number): Float32Array {
    return this.space.heap.f32.subarray(this.#vectors.at(item), this.#vectors.at(item) + BIAS);
  }

  /** What each contact adds to p·q. */
  partsOf(taste: Taste, item: number): number[] {
    const { f32, kernel } = this.space.heap;
    const scale = this.#foldIn(taste);
    return Array.from({ length: taste.length }, (_, k) => {
      const [own, other] = [this.#vectors.at(item), this.#vectors.at(taste.items[k])];
      const biases = f32[own + BIAS] * f32[other + BIAS];
      return scale * weightOf(taste, k) * (kernel.dot(own, other, LENGTH) - biases);
    });
  }

  rehearse(ratings: Ratings): void {
    this.#ratings.rehearse(ratings);
  }

  resemble(basket: Taste): Opinion {
    const known = this.#foldIn(basket);
    const score = (item: number): number => this.#match(item) / this.#divisor(item);
    const candidates = (count: number, allowed: Allowed): number[] => {
      if (!known) return [];
      // The scan rounds a little otherwise than `score` does, which has the last word on the order.
      const best = new Best(this.space.index, count, allowed);
      for (const item of allowed.among?.() ?? this.#likeness.best(this.#user, count + 1, allowed)) {
        best.offer(item, Math.fround(score(item)));
      }
      return best.take();
    };
    return {
      candidates,
      score,
      grounds: (item) => ({ kind: this.kind, contacts: credit(basket, this.partsOf(basket, item)) }),
    };
  }

  #match(item: number): number {
    return this.space.heap.kernel.dot(this.#user, this.#vectors.at(item), LENGTH);
  }

  /** What makes p·q a shrunk cosine. */
  #divisor(item: number): number {
    return USER_NORM * Math.sqrt(this.space.heap.kernel.squaredNorm(this.#vectors.at(item), LENGTH) + SHRINKAGE);
  }

  #countUser(shard: number, item: number): void {
    const { f32 } = this.space.heap;
    const at = this.#vectors.at(item);
    const users = this.#popular.users(item);
    if (users === 1) this.#vectors.randomize(item, BIAS, INITIAL_NORM);
    f32[at + BIAS] = Math.log(1 + users);
    this.#vectors.touch(shard, item, 1 / users);
  }

  /** Sets the user's vector from their contacts, and gives what it was scaled by: 0 if none of them has a vector. */
  #foldIn(taste: Taste): number {
    const { f32, kernel } = this.space.heap;
    const user = this.#user;
    for (let k = 0; k < taste.length; k++) this.#mixer.add(taste.items[k], weightOf(taste, k));
    this.#mixer.pour(user);
    f32[user + BIAS] = 0;
    const norm = Math.sqrt(kernel.dot(user, user, LENGTH));
    const scale = norm > 0 ? USER_NORM / norm : 0;
    kernel.mix(user, scale, user, 0, LENGTH);
    return scale;
  }
}

function weightOf(taste: Taste, k: number): number {
  return taste.affinities[k] * RECENCY[k] * (taste.inSession[k] ? 1 : ACROSS_SESSIONS);
}
