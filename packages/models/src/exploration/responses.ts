import type { ItemSpace } from "../item-space.ts";
import type { Example } from "../model.ts";
import { NO_ITEM } from "../state/item-index.ts";
import { NumberTable } from "../state/number-table.ts";

// Columns of an item's row, and of a shard's row of totals.
const IMPRESSIONS = 0;
/** Good first contacts, as far as impressions account for them. */
const RESPONSES = 1;
/** All good first contacts. */
const CONTACTS = 2;
/** For a shard, its items. For an item, that number just after it arrived. */
const ITEMS = 3;
const SHARD_WIDTH = 4;
/** The shard's contacts when the item arrived. */
const ARRIVAL = 4;
/** Contacts that may have overtaken their impressions, and the time of the first of them. */
const EARLY = 5;
const EARLY_TIME = 6;
const WIDTH = 7;

/** How far apart in event time an early contact and its impression may be. */
const OVERTAKING_MS = 600_000;
/** A higher response rate is taken to come from placements that send no impressions. */
const HIGHEST_RATE = 0.25;
/** An item that has never been reported shown may still have been, in this share of the shop. */
const UNREPORTED = 0.1;
/** Exposure that is only guessed counts as at most this many expected responses, so that impressions can outweigh it. */
const MOST_GUESSED = 20;
/** A trial ends when this many responses were to be expected, or the shop has had this many contacts. */
const TRIAL = { responses: 3, contacts: 2000 };

/** How many responses an item has had, and how many an average item would have had in its place. */
export interface Outcome {
  observed: number;
  expected: number;
}

/**
 * Counts how items fare when they are shown. An impression is expected to win a response at the shop's rate. Where
 * impressions are missing, exposure is guessed: halfway between an even share of the shop's unexplained contacts since
 * the item arrived, and the item's own. So a best seller, which is also shown more, looks at most twice the average.
 */
export class Responses {
  readonly #table: NumberTable;
  /** Of the whole shop, as of the last `survey`. */
  #rate = 0;
  #unexplained = 0;

  constructor(private readonly space: ItemSpace) {
    this.#table = space.declare("exploration", new NumberTable(space.index, WIDTH, SHARD_WIDTH));
  }

  /** Starts an item's trial, the first time that it may be served. */
  admit(shard: number, item: number): void {
    const { values, shardRows } = this.#table;
    if (values[WIDTH * item + ITEMS] > 0 || this.space.catalogue.servable[item] === 0) return;
    values[WIDTH * item + ITEMS] = ++shardRows[shard][ITEMS];
    values[WIDTH * item + ARRIVAL] = shardRows[shard][CONTACTS];
    this.#table.touch(shard, item, Number.POSITIVE_INFINITY);
    this.#table.touch(shard, NO_ITEM, Number.POSITIVE_INFINITY);
  }

  learn({ shard, item, time, impression, first, affinity }: Example): void {
    this.admit(shard, item);
    if (!impression && !(first && affinity > 0)) return;
    const { values } = this.#table;
    const at = WIDTH * item;
    this.#count(shard, item, impression ? IMPRESSIONS : CONTACTS);
    if (Math.abs(time - values[at + EARLY_TIME]) > OVERTAKING_MS) values[at + EARLY] = 0;
    if (!impression && values[at + EARLY]++ === 0) values[at + EARLY_TIME] = time;
    if (values[at + EARLY] > 0 && values[at + RESPONSES] < values[at + IMPRESSIONS]) {
      values[at + EARLY]--;
      this.#count(shard, item, RESPONSES);
    }
  }

  /** Takes the shop's totals, for the calls that follow. Gives the number of events behind them. */
  survey(): number {
    const [impressions, responses, contacts] = [IMPRESSIONS, RESPONSES, CONTACTS].map((k) => this.#table.total(k));
    this.#rate = Math.min((1 + responses) / (1 + impressions), HIGHEST_RATE);
    this.#unexplained = 1 - responses / Math.max(1, contacts);
    return impressions + contacts;
  }

  outcome(item: number): Outcome {
    const { values } = this.#table;
    const at = WIDTH * item;
    const totals = this.#totals(item);
    const impressions = values[at + IMPRESSIONS];
    const unexplained = values[at + CONTACTS] - values[at + RESPONSES];
    const evenShare = Math.max(0, totals[CONTACTS] - values[at + ARRIVAL]) / Math.max(1, totals[ITEMS]);
    const guessed = (unexplained + evenShare * (this.#unexplained + UNREPORTED / (1 + impressions))) / 2;
    const trust = MOST_GUESSED / (MOST_GUESSED + guessed);
    return {
      observed: values[at + RESPONSES] + trust * unexplained,
      expected: impressions * this.#rate + trust * guessed,
    };
  }

  /** `expected` is that of the item's outcome. */
  onTrial(item: number, expected: number): boolean {
    const since = this.#totals(item)[CONTACTS] - this.#table.values[WIDTH * item + ARRIVAL];
    return expected < TRIAL.responses && since * this.space.shards < TRIAL.contacts;
  }

  /** How many items have come to the same shard since. */
  seniority(item: number): number {
    return this.#totals(item)[ITEMS] - this.#table.values[WIDTH * item + ITEMS];
  }

  #totals(item: number): Float64Array {
    return this.#table.shardRows[this.space.index.owners[item]];
  }

  #count(shard: number, item: number, column: number): void {
    this.#table.shardRows[shard][column]++;
    this.#table.touch(shard, item, 1 / ++this.#table.values[WIDTH * item + column]);
    this.#table.touch(shard, NO_ITEM, 1);
  }
}
