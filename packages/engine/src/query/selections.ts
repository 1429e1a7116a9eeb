import type { Filter, Item } from "@eddy/contracts";
import type { ItemSpace } from "@eddy/models";
import { LRUCache } from "lru-cache";

const CACHED = { max: 256, maxSize: 64 * 2 ** 20 };
/** Past this many changes to the catalogue, starting afresh is as cheap as catching up. */
const LOGGED_CHANGES = 16_384;
/** A list of members is worth having if it holds at most one item in this many. */
const SPARSE = 16;

const UNTESTED = 0;
const OUT = 1;
const IN = 2;

/** The items that pass one filter. Each is tested once, and only when it is asked about. */
export class Selection {
  readonly #verdicts: Uint8Array;
  /** Null once it is known that there are too many. */
  #members: number[] | null | undefined;
  #asked = 0;

  constructor(
    private readonly space: ItemSpace,
    private readonly filter: Filter<Item>,
    /** How many of the logged changes it reflects. */
    private changes: number,
  ) {
    this.#verdicts = new Uint8Array(space.index.keys.length);
  }

  has(item: number): boolean {
    this.#asked++;
    return (this.#verdicts[item] || this.#test(item)) === IN;
  }

  /** Every member, if they are few. They are listed only once searching has cost a good part of what listing does. */
  few(): readonly number[] | undefined {
    const { size } = this.space.index;
    if (this.#members === undefined && this.#asked > size / SPARSE) {
      const members: number[] = [];
      for (let item = 1; item < size && members.length <= size / SPARSE; item++) if (this.has(item)) members.push(item);
      this.#members = members.length <= size / SPARSE ? members : null;
    }
    return this.#members ?? undefined;
  }

  catchUp(changed: readonly number[]): void {
    if (this.changes < changed.length) this.#members = undefined;
    while (this.changes < changed.length) this.#verdicts[changed[this.changes++]] = UNTESTED;
  }

  #test(item: number): number {
    const listing = this.space.catalogue.listing(item);
    this.#verdicts[item] = listing && this.filter.test(listing.record ?? { itemId: listing.id }) ? IN : OUT;
    return this.#verdicts[item];
  }
}

/** The selections of the filters in recent use, in bounded memory. A change to the catalogue costs one note. */
export class Selections {
  readonly #cache = new LRUCache<string, Selection>(CACHED);
  readonly #changed: number[] = [];

  constructor(private readonly space: ItemSpace) {
    space.index.onGrow(() => this.#clear());
    space.catalogue.onChange((item) => {
      if (this.#cache.size > 0 && this.#changed.push(item) > LOGGED_CHANGES) this.#clear();
    });
  }

  /** Valid until the catalogue changes. */
  of(filter: Filter<Item>): Selection {
    let selection = this.#cache.get(filter.text);
    if (!selection) {
      selection = new Selection(this.space, filter, this.#changed.length);
      // A byte for each verdict, and up to 8 for each member.
      this.#cache.set(filter.text, selection, { size: this.space.index.keys.length * (1 + 8 / SPARSE) });
    }
    selection.catchUp(this.#changed);
    return selection;
  }

  #clear(): void {
    this.#cache.clear();
    this.#changed.length = 0;
  }
}
