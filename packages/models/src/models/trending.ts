import { HOUR_MS } from "@eddy/contracts";
import type { ItemSpace } from "../item-space.ts";
import type { Allowed, Evidence, Example, Grounds, Source } from "../model.ts";
import { Leaderboard } from "../ranking/leaderboard.ts";
import { NO_ITEM } from "../state/item-index.ts";
import { NumberTable } from "../state/number-table.ts";

/** Interest fades by a factor of e over each of these spans of busy time. The model ranks by the middle one. */
const SPANS = [HOUR_MS, 16 * HOUR_MS, 200 * HOUR_MS];
const RANKED_SPAN = 1;
/** From each span. */
const NOMINEES = 20;
/** A longer silence counts as this long. So a night, or the years after an old history, erase nothing. */
const LONGEST_SILENCE = HOUR_MS / 6;

// An item's row holds one log-sum per span, then the busy time at which the item was first met.
const BORN = SPANS.length;
const WIDTH = BORN + 1;
// A shard's row.
const BUSY_TIME = 0;
const NEWEST_TIME = 1;

/** Added to every log-sum, so that the 0 of a new row stands for a sum of nothing. */
const BIAS = 1000;
const RATES = Float64Array.from(SPANS, (span) => 1 / span);

function logTrendOf(logSum: number, busyTime: number, rate: number): number {
  return logSum - BIAS - busyTime * rate;
}

/**
 * Interest with exponential forgetting in event time: trend(i) = Σ gain · exp(−age / span). Rows hold
 * log Σ gain · exp(time / span), which never needs refreshing as time passes (Cormode et al., forward decay).
 */
export class Trending implements Source {
  /** The trend over each span, and age. */
  readonly priors = [0.1, 0.2, 0.2, 0];
  readonly kind = "trending";
  readonly #table: NumberTable;
  readonly #evidence: Evidence;

  constructor(private readonly space: ItemSpace) {
    this.#table = space.declare("trend", new NumberTable(space.index, WIDTH, 2));
    const leaderboards = SPANS.map((_, span) => {
      const score = (item: number): number => Math.exp(this.#logTrend(item, span));
      // While its row stands, an item's trend only fades. Those with none tie for good, so their order can be kept.
      const merit = (item: number): number => Math.max(this.#logTrend(item, span), -BIAS);
      return new Leaderboard(space, score, { merit, rows: this.#table });
    });
    const [shortest, middle, longest] = RATES;
    this.#evidence = Object.assign(leaderboards[RANKED_SPAN], {
      grounds: (): Grounds => ({ kind: this.kind, contacts: [] }),
      nominate: (_count: number, allowed: Allowed): number[] =>
        ([] as number[]).concat(...leaderboards.map((board) => board.candidates(NOMINEES, allowed))),
      describe: (items: readonly number[], first: number, step: number): void => {
        const { f32, kernel } = space.heap;
        const { values, shardRows } = this.#table;
        const { owners } = space.index;
        this.#table.warm(items);
        for (let row = 0, at = first; row < items.length; row++, at += step) {
          const item = items[row];
          const from = WIDTH * item;
          const busyTime = shardRows[owners[item]][BUSY_TIME];
          f32[at] = logTrendOf(values[from], busyTime, shortest);
          f32[at + 1] = logTrendOf(values[from + 1], busyTime, middle);
          f32[at + 2] = logTrendOf(values[from + 2], busyTime, longest);
          f32[at + BORN] = Math.max(0, busyTime - values[from + BORN]) / HOUR_MS;
        }
        kernel.expColumns(first, items.length, step, 4, 4, 4, 0);
        kernel.logColumns(first, items.length, step, 1 / 2, 1 / 2, 1 / 2, 1 / 3);
      },
    });
  }

  /** The time of the shop's newest event. */
  get now(): number {
    return this.#table.shardRows.reduce((newest, row) => Math.max(newest, row[NEWEST_TIME]), 0);
  }

  learn({ shard, item, time, gain }: Example): void {
    if (gain <= 0) return;
    const { values, shardRows } = this.#table;
    const clock = shardRows[shard];
    // An event from the future has a time of NaN: it counts as happening now, and moves no clock.
    const lateness = time < clock[NEWEST_TIME] ? clock[NEWEST_TIME] - time : 0;
    if (time > clock[NEWEST_TIME]) {
      clock[BUSY_TIME] += Math.min(time - clock[NEWEST_TIME], LONGEST_SILENCE);
      clock[NEWEST_TIME] = time;
      this.#table.touch(shard, NO_ITEM, Number.POSITIVE_INFINITY);
    }
    values[WIDTH * item + BORN] ||= clock[BUSY_TIME];
    for (let span = 0; span < SPANS.length; span++) {
      const held = values[WIDTH * item + span];
      const added = BIAS + Math.log(gain) + (clock[BUSY_TIME] - lateness) / SPANS[span];
      values[WIDTH * item + span] = Math.max(held, added) + Math.log1p(Math.exp(-Math.abs(held - added)));
    }
    this.#table.touch(shard, item, gain * Math.exp(-this.#logTrend(item, 0) - lateness / SPANS[0]));
  }

  recommend(): Evidence {
    return this.#evidence;
  }

  #busyTime(item: number): number {
    return this.#table.shardRows[this.space.index.owners[item]][BUSY_TIME];
  }

  #logTrend(item: number, span: number): number {
    return logTrendOf(this.#table.values[WIDTH * item + span], this.#busyTime(item), RATES[span]);
  }
}
