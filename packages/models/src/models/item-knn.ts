import { credit } from "../grounds.ts";
import type { ItemSpace } from "../item-space.ts";
import type { Allowed, Evidence, Example, Grounds, IndexEntry, Opinion, Prediction, Source } from "../model.ts";
import type { Circle } from "../portrait.ts";
import { LANES, NeighbourSums } from "../ranking/neighbour-sums.ts";
import { Scoreboard } from "../ranking/scoreboard.ts";
import { RatingNeighbours } from "../ratings/rating-neighbours.ts";
import { NeighbourTable } from "../state/neighbour-table.ts";
import { VectorTable } from "../state/vector-table.ts";
import { fading, TASTE_LENGTH, type Taste } from "../taste.ts";
import { Popular } from "./popular.ts";

/** The most neighbours of one item. Followers are split over the shards, with a floor for each. */
const FOLLOWERS = 192;
const FOLLOWERS_PER_SHARD = 16;
const LEADERS = 96;
/** Similarity is shrunk as if each item had this many more users. */
const SHRINKAGE = 5;
/** How much two contacts count as a pair, by their distance, and when they are of different visits. */
const CLOSENESS = fading((distance) => (1 + distance) ** -0.7);
const PAIR_ACROSS_SESSIONS = 0.3;
/** How much a contact says about the next one: in the short run, in the long run, and as the regression's input. */
const FAST = fading((distance) => 0.6 ** distance);
const SLOW = fading((distance) => 0.95 ** distance);
const INPUT = fading((distance) => 0.95 ** distance);
const INPUT_ACROSS_SESSIONS = 0.5;
/** Contacts further back weigh under a tenth, unless they are of this visit, and would cost a list as much as the first. */
const SUMMED = SLOW.findIndex((weight) => weight < 0.1);
/** The regression's step is 1 / (the row's count + PRIOR_COUNT), so it settles as evidence grows. */
const PRIOR_COUNT = 80;
const NOMINEES = { bySimilarity: 35, byRegression: 60 };

// The lanes are fast, slow, this visit and regression from followers, then fast, slow and this visit from leaders.
const REGRESSION_LANE = 3;
const LEADER_LANES = 4;
const SIMILARITY = [1, 1, 0, 0, 0.7, 0.7, 0, 0];
const RESEMBLANCE = [0, 0, 1, 0, 0, 0, 1, 0];

/**
 * Item-item similarity from co-occurrence: sim(i, j) = c(i, j) / √((n_i + 5)(n_j + 5)), summed over recent contacts.
 *
 * Each edge j → i also has a weight, trained by the delta rule so that Σ_j x_j w_ji predicts the next item. Like
 * EASE (Steck 2019), it discounts neighbours that repeat each other. A shard predicts among its own items only.
 */
export class ItemKnn implements Source {
  /** The first seven lanes on a log scale, and the regression as it is. */
  readonly priors = [0.2, 0.2, 0.1, 0.3, 0.1, 0.1, 0.1, 0];
  readonly kind = "history";
  readonly #popular: Popular;
  readonly #ratings: RatingNeighbours;
  /** In each shard, for any item, the shard's own items that came after it. */
  readonly #followers: NeighbourTable;
  /** For each of a shard's own items, the items that came before it. */
  readonly #leaders: NeighbourTable;
  /** 1 / √(n + 5) */
  readonly #norms: VectorTable;
  readonly #sums: NeighbourSums;
  readonly #board: Scoreboard;
  /** Lists in the heap, for an example: some of its context, its own item as often, and a number for each. */
  readonly #others: number;
  readonly #selves: number;
  readonly #numbers: number;
  /** A float for each item, all 0 between examples. */
  #errors = 0;

  constructor(private readonly space: ItemSpace) {
    const { index, heap, shards } = space;
    const cap = Math.max(FOLLOWERS_PER_SHARD, Math.ceil(FOLLOWERS / shards));
    this.#popular = space.use(Popular);
    this.#ratings = space.use(RatingNeighbours);
    this.#followers = space.declare(
      "followers",
      new NeighbourTable(index, heap, { cap, shared: true, weighted: true }),
    );
    this.#leaders = space.declare(
      "leaders",
      new NeighbourTable(index, heap, { cap: LEADERS, shared: false, weighted: false }),
    );
    this.#norms = space.declare("norms", new VectorTable(index, heap, 1));
    this.#sums = new NeighbourSums(space, [this.#followers, this.#leaders]);
    this.#others = heap.allocate(TASTE_LENGTH);
    this.#selves = heap.allocate(TASTE_LENGTH);
    this.#numbers = heap.allocate(TASTE_LENGTH);
    this.#board = space.use(Scoreboard);
    index.onGrow((capacity) => {
      this.#errors = heap.resize(this.#errors, 0, capacity);
    });
  }

  learn(example: Example): void {
    this.#ratings.learn(example);
    const { shard, item, first, affinity, context } = example;
    if (first) {
      const users = this.#popular.users(item);
      this.space.heap.f32[this.#norms.at(item)] = 1 / Math.sqrt(users + SHRINKAGE);
      this.#norms.touch(shard, item, 1 / users);
    }
    if (affinity <= 0 || context.length === 0) return;
    this.#pair(example);
    // Lists leave out what a user has seen, so only first contacts are worth predicting.
    if (first) this.#regress(example);
  }

  forget(entry: IndexEntry): void {
    this.#ratings.set({ ...entry, rating: Number.NaN });
  }

  remember(entry: IndexEntry): void {
    this.#ratings.set(entry);
  }

  recommend(taste: Taste): Evidence {
    const sums = this.#sum(taste);
    const { heap } = this.space;
    const { candidates, score, grounds } = this.#opinion(taste, SIMILARITY);
    return {
      candidates,
      score,
      grounds,
      nominate: (count, allowed) =>
        this.#board
          .pick(NOMINEES.bySimilarity, allowed, sums.weigh(SIMILARITY, this.#norms))
          .concat(this.#board.pick(Math.max(count, NOMINEES.byRegression), allowed, sums.lane(REGRESSION_LANE))),
      describe: ({ length }, first, step, list) => this.#describe(first, length, step, list),
      omit: (item) => {
        const whole = heap.f32.slice(sums.at(item), sums.at(item) + LANES);
        const rests = this.#eachContact(taste, item, () =>
          whole.map((sum, lane) => sum - heap.f32[sums.at(item) + lane]),
        );
        return (contact, at) => {
          heap.i32[this.#others] = item;
          heap.f32.set(rests[contact], sums.at(item));
          this.#describe(at, 1, LANES, this.#others);
          heap.f32.set(whole, sums.at(item));
        };
      },
    };
  }

  predict({ user }: Circle, items: readonly number[], k?: number): Prediction[] {
    return this.#ratings.predict(user, items, k);
  }

  resemble(basket: Taste): Opinion {
    this.#sum(basket);
    return this.#opinion(basket, RESEMBLANCE);
  }

  /** The taste must be the one that was last summed. */
  #opinion(taste: Taste, scales: readonly number[]): Opinion {
    const candidates = (count: number, allowed: Allowed): number[] =>
      this.#board.best(count, allowed, this.#sums.weigh(scales, this.#norms));
    const score = (item: number): number => this.#sums.score(item, scales, this.#norms);
    const grounds = (item: number): Grounds => {
      const parts = this.#eachContact(taste, item, () => score(item));
      return { kind: this.kind, contacts: credit(taste, parts) };
    };
    return { candidates, score, grounds };
  }

  #describe(first: number, rows: number, step: number, list: number): void {
    const { heap, shards } = this.space;
    const { kernel } = heap;
    kernel.sumColumns(first, rows, step, list, this.#sums.at(0), this.#norms.at(0), 30, 500 / shards, 25, 3);
    kernel.logColumns(first, rows, step, 1, 1, 1, 1);
    kernel.logColumns(first + LEADER_LANES, rows, step, 1, 1, 1, 0);
  }

  /** Calls `read` on the item's sums from each contact alone, and leaves those of the whole taste. */
  #eachContact<T>(taste: Taste, item: number, read: () => T): T[] {
    const { f32 } = this.space.heap;
    const at = this.#sums.at(item);
    const whole = f32.slice(at, at + LANES);
    const parts = Array.from({ length: taste.length }, (_, k) => {
      this.#sums.isolate(k, item);
      return read();
    });
    f32.set(whole, at);
    return parts;
  }

  #pair({ shard, item, affinity, context }: Example): void {
    const { i32, f32 } = this.space.heap;
    const [others, selves, counts] = [this.#others, this.#selves, this.#numbers];
    let pairs = 0;
    for (let k = 0; k < context.length; k++) {
      if (context.affinities[k] <= 0) continue;
      i32[others + pairs] = context.items[k];
      i32[selves + pairs] = item;
      f32[counts + pairs++] =
        affinity * context.affinities[k] * CLOSENESS[k] * (context.inSession[k] ? 1 : PAIR_ACROSS_SESSIONS);
    }
    this.#followers.add(shard, others, selves, counts, pairs);
    this.#leaders.add(shard, selves, others, counts, pairs);
  }

  /** An item of the context cannot be a first contact, so predicting it is no error. */
  #regress({ shard, item, affinity, context }: Example): void {
    const { i32, f32, kernel } = this.space.heap;
    const [others, inputs] = [this.#others, this.#numbers];
    for (let k = 0; k < context.length; k++) {
      i32[others + k] = context.items[k];
      f32[inputs + k] = inputOf(context, k);
    }
    const prior = PRIOR_COUNT / this.space.shards;
    kernel.regress(
      this.#followers.descriptor,
      shard,
      others,
      inputs,
      context.length,
      item,
      affinity,
      prior,
      this.#errors,
    );
  }

  #sum(taste: Taste): NeighbourSums {
    const { f32 } = this.space.heap;
    const sums = this.#sums;
    for (let k = 0; k < taste.length && (k < SUMMED || taste.inSession[k]); k++) {
      const item = taste.items[k];
      const scale = taste.affinities[k] * f32[this.#norms.at(item)];
      sums.include(item, scale * FAST[k], scale * SLOW[k], scale * taste.inSession[k], inputOf(taste, k));
    }
    sums.gather();
    return sums;
  }
}

function inputOf(taste: Taste, k: number): number {
  return Math.max(0, taste.affinities[k]) * INPUT[k] * (taste.inSession[k] ? 1 : INPUT_ACROSS_SESSIONS);
}
