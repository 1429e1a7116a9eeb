import type { ItemSpace } from "../item-space.ts";
import type { Allowed, Evidence, Example, Model, Opinion } from "../model.ts";
import { Best } from "../ranking/best.ts";
import { grown } from "../state/grow.ts";
import { ENTRY, NeighbourTable, WEIGHT } from "../state/neighbour-table.ts";
import { fading, type Taste } from "../taste.ts";
import { Popular } from "./popular.ts";

const T = (name: string, value: number): number => Number(process.env[name] ?? value);
/** The most neighbours of one item in each direction, over all shards. */
const NEIGHBOURS = T("K", 320);
const KB = T("KB", 160);
/** Similarity is shrunk as if each item had this many more users. */
const SHRINKAGE = 5;
/** How much two contacts count as a pair, by their distance, and when they are of different visits. */
const CLOSENESS = fading((distance) => (1 + distance) ** -T("CL", 0.7));
const OTHER_SESSION = T("OS", 0.3);
/** How much a contact says about the next one: for the very next step, for the longer run, and in the regression. */
const FAST = fading((distance) => T("FAST", 0.6) ** distance);
const SLOW = fading((distance) => T("SLOW", 0.95) ** distance);
const INPUT = fading((distance) => T("IN", 0.93) ** distance);
const OS2 = T("OS2", 0.5);
const RATE = T("RATE", 0.3);
const PRIOR = T("PRIOR", 30);
const BACKWARD = 0.7;

// Each item has eight sums: four from rows that it follows, and four from rows that it precedes.
const FAST_SUM = 0;
const SLOW_SUM = 1;
const SESSION_SUM = 2;
const REGRESSION = 3;
const PRECEDING = 4;
const SUMS = 8;

export class ItemKnn implements Model {
  static readonly features = 8;
  readonly #popular: Popular;
  /** In each shard, for any item, the shard's own items that came after it. */
  readonly #followers: NeighbourTable;
  /** For each of a shard's own items, the items that came before it. */
  readonly #leaders: NeighbourTable;
  #predictions = new Float32Array(0);
  #sums = 0;
  #marks = 0;
  #list = 0;
  #listed = 0;

  constructor(private readonly space: ItemSpace) {
    const { index, heap } = space;
    this.#popular = space.use(Popular);
    this.#followers = space.declare("followers", new NeighbourTable(index, heap, Math.ceil(NEIGHBOURS / space.shards)));
    this.#leaders = space.declare("leaders", new NeighbourTable(index, heap, KB));
    index.onGrow((capacity, previous) => {
      this.#predictions = grown(this.#predictions, capacity);
      this.#sums = heap.resize(this.#sums, SUMS * previous, SUMS * capacity);
      this.#marks = heap.resize(this.#marks, previous, capacity);
      this.#list = heap.resize(this.#list, previous, capacity + 1);
    });
  }

  learn({ shard, item, affinity, context, first }: Example): void {
    if (affinity <= 0) return;
    for (let k = 0; k < context.length; k++) {
      if (context.affinities[k] <= 0) continue;
      const count = affinity * context.affinities[k] * CLOSENESS[k] * (context.inSession[k] ? 1 : OTHER_SESSION);
      this.#followers.add(shard, context.items[k], item, count);
      this.#leaders.add(shard, item, context.items[k], count);
    }
    if (!first && FIRST) return;
    const { i32, f32 } = this.space.heap;
    const { blocks, sizes, masses } = this.#followers;
    const predictions = this.#predictions;
    for (let k = 0; k < context.length; k++) {
      const slot = this.#followers.slot(shard, context.items[k]);
      const input = inputOf(context, k);
      for (let entry = blocks[slot], end = entry + ENTRY * sizes[slot]; entry < end; entry += ENTRY) {
        predictions[i32[entry]] += input * f32[entry + WEIGHT];
      }
    }
    for (let k = 0; k < context.length; k++) predictions[context.items[k]] = 0;
    predictions[item] -= affinity;
    for (let k = 0; k < context.length; k++) {
      const slot = this.#followers.slot(shard, context.items[k]);
      const step = (RATE * inputOf(context, k)) / (masses[slot] + PRIOR / this.space.shards);
      for (let entry = blocks[slot], end = entry + ENTRY * sizes[slot]; entry < end; entry += ENTRY) {
        f32[entry + WEIGHT] -= step * predictions[i32[entry]];
      }
    }
    for (let k = 0; k < context.length; k++) {
      const slot = this.#followers.slot(shard, context.items[k]);
      for (let entry = blocks[slot], end = entry + ENTRY * sizes[slot]; entry < end; entry += ENTRY) {
        predictions[i32[entry]] = 0;
      }
    }
    predictions[item] = 0;
  }

  recommend(taste: Taste): Evidence & { regression: Opinion } {
    this.#gather(taste, true);
    const { f32 } = this.space.heap;
    const sums = this.#sums;
    const similarity = this.#opinion((item) => this.#similarity(item, SLOW_SUM) + this.#similarity(item, FAST_SUM));
    const regression = this.#opinion((item) => f32[sums + SUMS * item + REGRESSION]);
    const { shards } = this.space;
    return {
      ...similarity,
      regression,
      describe: (item, out, at) => {
        const scale = 30 * this.#normOf(item);
        const from = sums + SUMS * item;
        for (let lane = 0; lane < SUMS - 1; lane++) {
          out[at + lane] = signedLog(f32[from + lane] * (lane === REGRESSION ? 500 / shards : scale));
        }
        out[at + 7] = Math.min(3, (f32[from + REGRESSION] * 20) / shards);
      },
    };
  }

  resemble(basket: Taste): Opinion {
    this.#gather(basket, false);
    return this.#opinion((item) => this.#similarity(item, SESSION_SUM));
  }

  #normOf(item: number): number {
    return 1 / Math.sqrt(this.#popular.users(item) + SHRINKAGE);
  }

  #similarity(item: number, lane: number): number {
    const at = this.#sums + SUMS * item + lane;
    const { f32 } = this.space.heap;
    return (f32[at] + BACKWARD * f32[at + PRECEDING]) * this.#normOf(item);
  }

  #opinion(score: (item: number) => number): Opinion {
    const candidates = (count: number, allowed: Allowed): number[] => {
      const { i32 } = this.space.heap;
      const best = new Best(this.space.index, count, allowed);
      best.floor = Math.max(best.floor, Number.MIN_VALUE);
      for (let at = this.#list, end = at + this.#listed; at < end; at++) best.offer(i32[at], score(i32[at]));
      return best.take();
    };
    return { candidates, score };
  }

  #gather(taste: Taste, _ordered: boolean): void {
    const { index, heap, shards } = this.space;
    const { i32 } = heap;
    for (let at = this.#list, end = at + this.#listed; at < end; at++) {
      const item = i32[at];
      i32[this.#marks + item] = 0;
      for (let lane = 0; lane < SUMS; lane++) i32[this.#sums + SUMS * item + lane] = 0;
    }
    this.#listed = 0;
    for (let k = 0; k < taste.length; k++) {
      const item = taste.items[k];
      const scale = taste.affinities[k] * this.#normOf(item);
      const spread = ({ blocks, sizes }: NeighbourTable, slot: number, sums: number): void => {
        this.#listed = heap.kernel.spread(
          blocks[slot],
          sizes[slot],
          sums,
          this.#marks,
          this.#list,
          this.#listed,
          scale * FAST[k],
          scale * SLOW[k],
          scale * taste.inSession[k],
          inputOf(taste, k),
        );
      };
      for (let shard = 0; shard < shards; shard++)
        spread(this.#followers, this.#followers.slot(shard, item), this.#sums);
      spread(this.#leaders, this.#leaders.slot(index.owners[item], item), this.#sums + PRECEDING);
    }
  }
}
const FIRST = T("FIRST", 0);

function inputOf(taste: Taste, k: number): number {
  return Math.max(0, taste.affinities[k]) * INPUT[k] * (taste.inSession[k] ? 1 : OS2);
}

function signedLog(value: number): number {
  return value === 0 ? 0 : value > 0 ? Math.log(1 + value) : -Math.log(1 - value);
}
