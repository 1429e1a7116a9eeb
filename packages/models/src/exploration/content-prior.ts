import { LRUCache } from "lru-cache";
import { Profiles } from "../content/profiles.ts";
import type { ItemSpace } from "../item-space.ts";
import { Responses } from "./responses.ts";

const CACHED_ITEMS = 4096;
/** A prior is worked out again when the shop's events have grown by this factor. */
const GROWTH = 1.1;

/** What to expect of an item from how items of like content have fared, relative to the shop's average. */
export class ContentPrior {
  readonly #profiles: Profiles;
  readonly #responses: Responses;
  readonly #means = new LRUCache<number, { mean: number; events: number }>({ max: CACHED_ITEMS });

  constructor(private readonly space: ItemSpace) {
    this.#profiles = space.use(Profiles);
    this.#responses = space.use(Responses);
    space.catalogue.onChange((item) => this.#means.delete(item));
  }

  /** `events` is what `Responses.survey` gave. */
  mean(item: number, events: number): number {
    if (!this.space.catalogue.listing(item)?.record) return 1;
    const held = this.#means.get(item);
    if (held && events <= GROWTH * held.events) return held.mean;
    if (this.#profiles.behind) return held?.mean ?? 1;
    // One average item is counted in, and no relative counts as more than one however often it was shown.
    let [sum, weight] = [1, 1];
    for (const relative of this.#profiles.relatives(item)) {
      const { observed, expected } = this.#responses.outcome(relative);
      sum += observed / (1 + expected);
      weight += expected / (1 + expected);
    }
    this.#means.set(item, { mean: sum / weight, events });
    return sum / weight;
  }
}
