import { randomGamma } from "d3-random";
import type { ItemSpace } from "./item-space.ts";
import type { Allowed, Example, Opinion } from "./model.ts";
import { Best } from "./ranking/best.ts";
import { Leaderboard } from "./ranking/leaderboard.ts";
import { NO_ITEM } from "./state/item-index.ts";
import { NumberTable } from "./state/number-table.ts";

// Columns of an item's row, and of a shard's row of totals.
const IMPRESSIONS = 0;
/** First contacts, as far as impressions account for them. */
const RESPONSES = 1;
/** All first contacts. */
const CONTACTS = 2;
/** For an item, its shard's contacts when it arrived, plus 1. For a shard, its items. */
const ARRIVAL = 3;
const ITEMS = 3;
const WIDTH = 4;

/** Each draw looks at this many arms of the highest upper bound, and as many again picked by chance. */
const ARMS = 48;

/**
 * Thompson sampling. An item's response rate, relative to the shop's average, has the posterior
 * Gamma(1 + responses, 1 + expected responses). An item is expected to respond in proportion to its impressions.
 * In a shop that sends none, it is expected to win an even share of the contacts made since it arrived.
 */
export class Thompson {
  readonly #table: NumberTable;
  readonly #promising: Leaderboard;
  /** Of the whole shop, as of the current draw. */
  #impressions = 0;
  #responseRate = 0;

  constructor(private readonly space: ItemSpace) {
    this.#table = space.declare("exploration", new NumberTable(space.index, WIDTH, WIDTH));
    const upperBound = (item: number): number => {
      const shape = this.#shape(item);
      return (shape + 3 * Math.sqrt(shape)) / this.#rate(item);
    };
    this.#promising = new Leaderboard(space, upperBound);
  }

  /** Starts an item's trial, if it is new. */
  admit(shard: number, item: number): void {
    const { values, shardRows } = this.#table;
    if (values[WIDTH * item + ARRIVAL] > 0) return;
    shardRows[shard][ITEMS]++;
    values[WIDTH * item + ARRIVAL] = 1 + shardRows[shard][CONTACTS];
    this.#table.touch(shard, item, 1);
    this.#table.touch(shard, NO_ITEM, 1);
  }

  learn({ shard, item, impression, first }: Example): void {
    this.admit(shard, item);
    if (impression) this.#count(shard, item, IMPRESSIONS);
    if (!first) return;
    this.#count(shard, item, CONTACTS);
    const { values } = this.#table;
    if (values[WIDTH * item + RESPONSES] < values[WIDTH * item + IMPRESSIONS]) this.#count(shard, item, RESPONSES);
  }

  draw(random: () => number): Opinion {
    const { index } = this.space;
    this.#impressions = this.#table.total(IMPRESSIONS);
    this.#responseRate = (1 + this.#table.total(RESPONSES)) / (1 + this.#impressions);
    const gamma = randomGamma.source(random);
    const draws = new Map<number, number>();
    const candidates = (count: number, allowed: Allowed): number[] => {
      const arms = this.#promising.candidates(count + ARMS, allowed);
      for (let k = 0; k < ARMS; k++) arms.push(Math.floor(random() * index.size));
      const best = new Best(index, count, allowed);
      for (const item of new Set(arms)) {
        const draw = gamma(this.#shape(item), 1 / this.#rate(item))();
        draws.set(item, draw);
        best.offer(item, draw);
      }
      return best.take();
    };
    return { candidates, score: (item) => draws.get(item) ?? 0 };
  }

  #count(shard: number, item: number, column: number): void {
    this.#table.shardRows[shard][column]++;
    this.#table.touch(shard, item, 1 / ++this.#table.values[WIDTH * item + column]);
    this.#table.touch(shard, NO_ITEM, 1);
  }

  #shape(item: number): number {
    return 1 + this.#table.values[WIDTH * item + (this.#impressions > 0 ? RESPONSES : CONTACTS)];
  }

  #rate(item: number): number {
    const table = this.#table;
    if (this.#impressions > 0) return 1 + table.values[WIDTH * item + IMPRESSIONS] * this.#responseRate;
    const totals = table.shardRows[this.space.index.owners[item]];
    return 1 + Math.max(0, 1 + totals[CONTACTS] - table.values[WIDTH * item + ARRIVAL]) / Math.max(1, totals[ITEMS]);
  }
}
