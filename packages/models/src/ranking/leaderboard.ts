import { servableIn } from "../allowed.ts";
import type { ItemSpace } from "../item-space.ts";
import type { Allowed, Opinion, Scope } from "../model.ts";
import { StaleRows } from "../state/stale-rows.ts";
import type { Table } from "../state/table.ts";
import { Best } from "./best.ts";
import { Scoreboard } from "./scoreboard.ts";

/** How many leaders are kept between changes. A request that they cannot fill looks at every item. */
const KEPT = 96;
/** How many items are watched as possible leaders: after a look at every item, and before the next one is due. */
const CONTENDERS = { atFirst: 3 * KEPT, most: 8 * KEPT };
/** So few allowed items are simply rated. */
const LISTED = 2048;

export interface Ordering {
  /** Sorts as the score does, in single precision. Without it, the score is used. */
  merit?(item: number): number;
  /** The table that merit comes from. Without it, every change of state costs a look at every item. */
  rows?: Table;
  /** The most that the merit of an unchanged row can have risen since the last call. Without it, 0. */
  drift?(): number;
}

/** A place in the order, in which ties go by key. */
interface Bar {
  merit: number;
  key: number;
}

const UNREACHABLE: Bar = { merit: Number.POSITIVE_INFINITY, key: 0 };

/** Ties cannot be told once merits may have risen. */
function raised(bar: Bar, rise: number): Bar {
  return rise > 0 ? { merit: bar.merit + rise, key: Number.POSITIVE_INFINITY } : bar;
}

/** One order of all items, the same for every user. It is worked out again when the state has changed. */
export class Leaderboard implements Opinion {
  readonly #board: Scoreboard;
  readonly #merit: (item: number) => number;
  readonly #stale: StaleRows | undefined;
  #leaders: number[] = [];
  /** Of the scopes that the leaders of all have failed, as of this version. */
  #leadersOf = new WeakMap<Scope, number[]>();
  /** No other item that may be served reaches the bar. */
  #contenders = new Set<number>();
  #bar = UNREACHABLE;
  #version = -1;
  #size = 0;
  /** The board holds every item's merit, as of this version. */
  #rated = false;
  /** No merit is more than this above what the board holds. */
  #risen = Number.POSITIVE_INFINITY;

  constructor(
    private readonly space: ItemSpace,
    readonly score: (item: number) => number,
    private readonly ordering: Ordering = {},
  ) {
    this.#board = new Scoreboard(space);
    this.#merit = ordering.merit ?? score;
    this.#stale = ordering.rows && new StaleRows(space.index, [ordering.rows, space.catalogue]);
    space.index.onGrow(() => {
      this.#risen = Number.POSITIVE_INFINITY;
    });
  }

  candidates(count: number, allowed: Allowed): number[] {
    const { version, index } = this.space;
    if (this.#version !== version || this.#size !== index.size) this.#refresh();
    const chosen = firstOf(this.#leaders, count, allowed);
    if (chosen.length === count) return chosen;
    if (allowed.scope && count <= KEPT) {
      const leaders = this.#leadersIn(allowed.scope);
      const inScope = firstOf(leaders, count, allowed);
      if (inScope.length === count || leaders.length < KEPT) return inScope;
    }
    return this.#bestOfAll(count, allowed);
  }

  #leadersIn(scope: Scope): number[] {
    const leaders = this.#leadersOf.get(scope) ?? this.#bestOfAll(KEPT, servableIn(this.space, scope));
    this.#leadersOf.set(scope, leaders);
    return leaders;
  }

  #refresh(): void {
    const { version, index } = this.space;
    this.#version = version;
    this.#size = index.size;
    this.#rated = false;
    this.#leadersOf = new WeakMap();
    const servable = servableIn(this.space);
    if (this.#followChanges(servable)) return;
    const contenders = this.#bestOfAll(this.#stale ? CONTENDERS.atFirst : KEPT, servable);
    this.#leaders = contenders.slice(0, KEPT);
    this.#contenders = new Set(contenders);
    const last = contenders[CONTENDERS.atFirst - 1];
    this.#bar = last === undefined ? UNREACHABLE : { merit: this.#merit(last), key: index.keys[last] };
  }

  /** Picks the leaders among the contenders. False unless they are sure to be the leaders of all. */
  #followChanges(servable: Allowed): boolean {
    if (!this.#stale) return false;
    const drift = this.ordering.drift?.() ?? 0;
    const stale = this.#stale.take();
    this.#bar = raised(this.#bar, drift);
    this.#risen += drift;
    if (this.#risen === Number.POSITIVE_INFINITY) return false;
    for (const item of stale) {
      this.space.heap.f32[this.#board.scores + item] = this.#merit(item);
      if (this.#reaches(item, this.#bar)) this.#contenders.add(item);
    }
    if (this.#contenders.size > CONTENDERS.most) return false;
    this.#leaders = this.#bestOf([...this.#contenders], KEPT, servable);
    return this.#leaders.length === KEPT && this.#reaches(this.#leaders[KEPT - 1], this.#bar);
  }

  #reaches(item: number, bar: Bar): boolean {
    const [merit, needed] = [Math.fround(this.#merit(item)), Math.fround(bar.merit)];
    return merit > needed || (merit === needed && this.space.index.keys[item] >= bar.key);
  }

  #bestOf(items: readonly number[], count: number, allowed: Allowed): number[] {
    const best = new Best(this.space.index, count, allowed);
    for (const item of items) best.offer(item, Math.fround(this.#merit(item)));
    return best.take();
  }

  /** Picks among those that led when they were last rated. Undefined unless they are sure to be the best of all. */
  #bestOfLikely(count: number, allowed: Allowed): number[] | undefined {
    if (!this.#stale || this.#risen === Number.POSITIVE_INFINITY) return undefined;
    const { heap, index } = this.space;
    const likely = this.#board.best(2 * count + KEPT, allowed);
    const items = this.#bestOf(likely, count, allowed);
    if (likely.length < 2 * count + KEPT) return items;
    const last = likely[likely.length - 1];
    const bar = raised({ merit: heap.f32[this.#board.scores + last], key: index.keys[last] }, this.#risen);
    return this.#reaches(items[count - 1], bar) ? items : undefined;
  }

  #bestOfAll(count: number, allowed: Allowed): number[] {
    if (!this.#rated) {
      const few = allowed.among?.();
      const found =
        few && few.length <= LISTED ? this.#bestOf(few, count, allowed) : this.#bestOfLikely(count, allowed);
      if (found) return found;
      const { heap, index } = this.space;
      const { f32 } = heap;
      const { scores } = this.#board;
      for (let item = 0; item < index.size; item++) f32[scores + item] = this.#merit(item);
      this.#rated = true;
      this.#risen = 0;
    }
    return this.#board.best(count, allowed);
  }
}

function firstOf(items: readonly number[], count: number, allowed: Allowed): number[] {
  const chosen: number[] = [];
  for (const item of items) {
    if (chosen.length === count) break;
    if (allowed(item)) chosen.push(item);
  }
  return chosen;
}
