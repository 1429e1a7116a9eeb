import { randomLcg } from "d3-random";
import type { ItemSpace } from "../item-space.ts";
import type { Allowed, Evidence, Example, Model, Opinion } from "../model.ts";
import { Best } from "../ranking/best.ts";
import { NO_ITEM } from "../state/item-index.ts";
import { bitsOf } from "../state/key.ts";
import { VectorTable } from "../state/vector-table.ts";
import { fading, type Taste } from "../taste.ts";
import { Popular } from "./popular.ts";

const T = (name: string, value: number): number => Number(process.env[name] ?? value);
const LENGTH = T("D", 64);
/** The last place of an item's vector holds its bias, and that of a user's vector holds 1. */
const BIAS = LENGTH - 1;
const RECENCY = fading((distance) => T("FR", 0.9) ** distance);
const OTHER_SESSION = T("FOS", 0.5);
const NEGATIVES = T("NEG", 16);
/** Negatives are drawn from this many of a shard's latest items, and so by popularity. */
const POOL = T("POOL", 8192);
const RATE = T("FL", 0.5);
const DECAY = T("FD", 0.01);
const USER_NORM = T("UN", 3);
const INIT = T("INIT", 0.3);
const BW = T("BW", 0.7);
const FP = T("FP", 20);
const CENTER = T("CENTER", 0);

export class Factors implements Model {
  static readonly features = 2;
  readonly #popular: Popular;
  readonly #vectors: VectorTable;
  readonly #pools: { items: Int32Array; count: number }[];
  readonly #random = randomLcg(1);
  readonly #sample = new Int32Array(1 + NEGATIVES);
  readonly #odds = new Float64Array(1 + NEGATIVES);
  readonly #user: number;
  #scores = 0;

  constructor(private readonly space: ItemSpace) {
    const { index, heap } = space;
    this.#popular = space.use(Popular);
    this.#vectors = space.declare("factors", new VectorTable(index, heap, LENGTH));
    this.#pools = Array.from({ length: space.shards }, () => ({ items: new Int32Array(POOL), count: 0 }));
    this.#user = heap.allocate(LENGTH);
    index.onGrow((capacity) => {
      this.#scores = heap.resize(this.#scores, 0, capacity);
    });
  }

  learn({ shard, item, affinity, context, first }: Example): void {
    const { f32, kernel } = this.space.heap;
    const vectors = this.#vectors;
    if (first) {
      if (f32[vectors.at(item) + BIAS] === 0) this.#initialize(item);
      f32[vectors.at(item) + BIAS] = Math.log(1 + this.#popular.users(item));
      vectors.touch(shard, item, 1 / this.#popular.users(item));
    }
    if (affinity <= 0 || context.length === 0) return;
    const pool = this.#pools[shard];
    pool.items[pool.count++ % POOL] = item;
    if (!this.#foldIn(context)) return;

    const sample = this.#sample;
    const odds = this.#odds;
    let total = 0;
    for (let k = 0; k < sample.length; k++) {
      sample[k] = k === 0 ? item : pool.items[Math.floor(this.#random() * Math.min(pool.count, POOL))];
      odds[k] = Math.exp(kernel.dot(this.#user, vectors.at(sample[k]), LENGTH));
      total += odds[k];
    }
    for (let k = 0; k < sample.length; k++) {
      const at = vectors.at(sample[k]);
      const bias = f32[at + BIAS];
      const rate = (affinity * RATE) / USER_NORM / Math.sqrt(1 + this.#popular.users(sample[k]) / FP);
      const error = Number(k === 0) - odds[k] / total;
      kernel.mix(at, k === 0 ? 1 - rate * DECAY : 1, this.#user, rate * error, LENGTH);
      f32[at + BIAS] = bias;
      vectors.touch(shard, sample[k], Math.abs(rate * error));
    }
  }

  recommend(taste: Taste): Evidence {
    const known = this.#foldIn(taste);
    const { f32 } = this.space.heap;
    const scores = this.#scores;
    f32[this.#user + BIAS] = BW;
    this.#scoreAll();
    return {
      ...this.#opinion(known, (item) => f32[scores + item]),
      describe: (item, out, at) => {
        const v = this.#vectors.at(item);
        const b = f32[v + BIAS];
        out[at] = (f32[scores + item] - BW * b) / 2;
        out[at + 1] = Math.sqrt(Math.max(0, this.space.heap.kernel.dot(v, v, LENGTH) - b * b));
      },
    };
  }

  resemble(basket: Taste): Opinion {
    const known = this.#foldIn(basket);
    const { f32, kernel } = this.space.heap;
    this.#scoreAll();
    return this.#opinion(known, (item) => {
      const at = this.#vectors.at(item);
      const squares = kernel.dot(at, at, LENGTH) - f32[at + BIAS] ** 2;
      return f32[this.#scores + item] / (USER_NORM * Math.sqrt(squares + 0.5));
    });
  }

  #scoreAll(): void {
    const { heap, index } = this.space;
    heap.kernel.dotRows(this.#scores, this.#user, this.#vectors.at(NO_ITEM), index.size, LENGTH);
  }

  #opinion(known: boolean, score: (item: number) => number): Opinion {
    const candidates = (count: number, allowed: Allowed): number[] => {
      const { index } = this.space;
      const best = new Best(index, known ? count : 0, allowed);
      for (let item = 1; item < index.size; item++) best.offer(item, score(item));
      return best.take();
    };
    return { candidates, score };
  }

  #initialize(item: number): void {
    const random = randomLcg(bitsOf(this.space.index.keys[item]));
    const { f32 } = this.space.heap;
    const spread = INIT * Math.sqrt(12 / LENGTH);
    for (let k = 0; k < BIAS; k++) f32[this.#vectors.at(item) + k] = spread * (random() - 0.5);
  }

  /** Sets the user's vector from their contacts. False if none of them has a vector. */
  #foldIn(taste: Taste): boolean {
    const { f32, kernel } = this.space.heap;
    const user = this.#user;
    f32.fill(0, user, user + LENGTH);
    for (let k = 0; k < taste.length; k++) {
      const weight = taste.affinities[k] * RECENCY[k] * (taste.inSession[k] ? 1 : OTHER_SESSION);
      kernel.mix(user, 1, this.#vectors.at(taste.items[k]), weight, LENGTH);
    }
    f32[user + BIAS] = 0;
    const norm = Math.sqrt(kernel.dot(user, user, LENGTH));
    if (norm > 0) kernel.mix(user, USER_NORM / norm, user, CENTER, LENGTH);
    return norm > 0;
  }
}
