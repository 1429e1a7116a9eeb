import type { ItemSpace } from "../item-space.ts";
import type { Allowed, Opinion } from "../model.ts";
import { StaleRows } from "../state/stale-rows.ts";
import type { Table } from "../state/table.ts";
import { Best } from "./best.ts";
import { Scoreboard } from "./scoreboard.ts";

/** How many leaders are kept between changes. A request that they cannot fill looks at every item. */
const KEPT = 96;
/** How many items are watched as possible leaders: after a look at every item, and before the next one is due. */
const CONTENDERS = { atFirst: 3 * KEPT, most: 8 * KEPT };

export interface Ordering {
  /** Sorts as the score does, in single precision. Without it, the score is used. */
  merit?(item: number): number;
  /** The table that merit comes from. Without it, every change of state costs a look at every item. */
  rows?: Table;
  /** The most that the merit of an unchanged row can have risen since the last call. Without it, 0. */
  drift?(): number;
}

/** One order of all items, the same for every user. It is worked out again when the state has changed. */
export class Leaderboard implements Opinion {
  readonly #board: Scoreboard;
  readonly #merit: (item: number) => number;
  readonly #stale: StaleRows | undefined;
  #leaders: number[] = [];
  /** No other item that may be served has more merit than the bar. */
  #contenders = new Set<number>();
  #bar = Number.POSITIVE_INFINITY;
  #version = -1;
  #size = 0;
  /** The board holds every item's merit, as of this version. */
  #rated = false;

  constructor(
    private readonly space: ItemSpace,
    readonly score: (item: number) => number,
    private readonly ordering: Ordering = {},
  ) {
    this.#board = new Scoreboard(space);
    this.#merit = ordering.merit ?? score;
    this.#stale = ordering.rows && new StaleRows(space.index, [ordering.rows, space.catalogue]);
  }

  candidates(count: number, allowed: Allowed): number[] {
    const { version, index } = this.space;
    if (this.#version !== version || this.#size !== index.size) this.#refresh();
    const chosen: number[] = [];
    for (const item of this.#leaders) {
      if (chosen.length === count) break;
      if (allowed(item)) chosen.push(item);
    }
    return chosen.length === count ? chosen : this.#bestOfAll(count, allowed);
  }

  #refresh(): void {
    const { version, index, catalogue } = this.space;
    this.#version = version;
    this.#size = index.size;
    this.#rated = false;
    const servable: Allowed = (item) => catalogue.servable[item] === 1;
    if (this.#followChanges(servable)) return;
    const contenders = this.#bestOfAll(this.#stale ? CONTENDERS.atFirst : KEPT, servable);
    this.#leaders = contenders.slice(0, KEPT);
    this.#contenders = new Set(contenders);
    const last = contenders[CONTENDERS.atFirst - 1];
    this.#bar = last === undefined ? Number.POSITIVE_INFINITY : this.#merit(last);
  }

  /** Picks the leaders among the contenders. False unless they are sure to be the leaders of all. */
  #followChanges(servable: Allowed): boolean {
    if (!this.#stale) return false;
    this.#bar += this.ordering.drift?.() ?? 0;
    for (const item of this.#stale.take()) if (this.#merit(item) > this.#bar) this.#contenders.add(item);
    if (this.#contenders.size > CONTENDERS.most) return false;
    const best = new Best(this.space.index, KEPT, servable);
    for (const item of this.#contenders) best.offer(item, Math.fround(this.#merit(item)));
    this.#leaders = best.take();
    return best.floor > Math.fround(this.#bar);
  }

  #bestOfAll(count: number, allowed: Allowed): number[] {
    if (!this.#rated) {
      const { heap, index } = this.space;
      const { f32 } = heap;
      const { scores } = this.#board;
      for (let item = 0; item < index.size; item++) f32[scores + item] = this.#merit(item);
      this.#rated = true;
    }
    return this.#board.best(count, allowed);
  }
}
