import type { Filter, Item } from "@eddy/contracts";
import type { ItemSpace } from "@eddy/models";
import { LRUCache } from "lru-cache";
import { filterOf, type ListRequest } from "./list-request.ts";
import { NARROW_SHARE, Selection, SPARSE } from "./selection.ts";

const CACHED = { max: 256, maxSize: 64 * 2 ** 20 };
/** How many items are tested between two pauses. */
const SLICE = 8192;
/** Unless about this share of items pass, the common deck cannot fill the slots that explore, and a new one is made. */
const EXPLORING_SHARE = { least: 0.23, perSlot: 0.02 };

/** Lets other requests have a turn. */
export type Pause = () => Promise<unknown>;

/** The selections of the filters in recent use, in bounded memory. */
export class Selections {
  readonly #cache = new LRUCache<string, Selection>(CACHED);

  constructor(private readonly space: ItemSpace) {}

  /** Valid until the catalogue changes. */
  of(filter: Filter<Item>): Selection {
    const held = this.#cache.get(filter.text);
    if (held?.catchUp()) return held;
    const selection = new Selection(this.space, filter);
    // A byte for each verdict, and up to 8 for each member.
    this.#cache.set(filter.text, selection, { size: this.space.index.keys.length * (1 + 8 / SPARSE) });
    return selection;
  }

  /**
   * A narrow filter has to be tested on every item. This does that beforehand and in slices, so that the list does not
   * hold up others. Undefined if there is no need.
   */
  prepare(request: ListRequest, pause: Pause): Promise<void> | undefined {
    const filter = filterOf(request);
    if (request.candidates || !(filter || request.boosts?.length)) return undefined;
    const narrow: Selection[] = [];
    const consider = (selection: Selection, share: number): void => {
      if (selection.untested > SLICE && selection.share() < share) narrow.push(selection);
    };
    const slots = request.n * request.explore;
    if (filter)
      consider(this.of(filter), slots > 0 ? EXPLORING_SHARE.least + EXPLORING_SHARE.perSlot * slots : NARROW_SHARE);
    for (const boost of request.boosts ?? []) if (boost.factor > 1) consider(this.of(boost.filter), NARROW_SHARE);
    return narrow.length > 0 ? sweepAll(narrow, pause) : undefined;
  }
}

async function sweepAll(selections: readonly Selection[], pause: Pause): Promise<void> {
  for (const selection of selections) {
    while (selection.untested > SLICE && selection.catchUp()) {
      selection.sweep(SLICE);
      await pause();
    }
  }
}
