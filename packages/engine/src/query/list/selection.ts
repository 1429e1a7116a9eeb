import type { Filter, Item } from "@eddy/contracts";
import { CatalogueChanges, type ItemSpace, type Scope } from "@eddy/models";

/** A list of members is worth having if it holds at most one item in this many. */
export const SPARSE = 16;
/** How many items are tested to guess what share of all pass. */
const SAMPLE = 256;
/** Above this guess, members are surely too many to list. */
export const NARROW_SHARE = 2 / SPARSE;

const UNTESTED = 0;
const OUT = 1;
const IN = 2;

/** The items that pass one filter. Each is tested once for each of its records, and only when it is asked about. */
export class Selection implements Scope {
  readonly #changes: CatalogueChanges;
  readonly #verdicts: Uint8Array;
  /** How many of the catalogue's changes the verdicts reflect. */
  #position: number;
  /** How many items are known to pass. */
  #passing = 0;
  /** Every item below this has been tested. */
  #swept = 1;
  #members: number[] | undefined;
  #asked = 0;

  constructor(
    private readonly space: ItemSpace,
    private readonly filter: Filter<Item>,
  ) {
    this.#changes = space.use(CatalogueChanges);
    this.#position = this.#changes.end;
    this.#verdicts = new Uint8Array(space.index.keys.length);
  }

  get untested(): number {
    return this.space.index.size - this.#swept;
  }

  has(item: number): boolean {
    this.#asked++;
    return (this.#verdicts[item] || this.#test(item)) === IN;
  }

  /** They are listed only once searching has cost a good part of what listing does. */
  few(): readonly number[] | undefined {
    const most = this.space.index.size / SPARSE;
    if (this.#asked <= most || this.#passing > most) return undefined;
    if (this.untested > 4 * SAMPLE && this.share() >= NARROW_SHARE) return undefined;
    while (this.#passing <= most && this.untested > 0) this.sweep(SAMPLE);
    if (this.#passing > most) return undefined;
    if (!this.#members) {
      const verdicts = this.#verdicts;
      this.#members = [];
      for (let item = 1; item < this.#swept; item++) if (verdicts[item] === IN) this.#members.push(item);
    }
    return this.#members;
  }

  /** A guess at the share of items that pass. The steps are of the golden ratio, so they fall in with no pattern. */
  share(): number {
    let passing = 0;
    for (let k = 1; k <= SAMPLE; k++)
      passing += Number(this.has(Math.floor(((k * 0.618_034) % 1) * this.space.index.size)));
    return passing / SAMPLE;
  }

  /** Tests up to so many more items. */
  sweep(most: number): void {
    for (const end = this.#swept + Math.min(most, this.untested); this.#swept < end;) this.has(this.#swept++);
  }

  /** False if it is too far behind, or the catalogue has outgrown it. It must then be dropped. */
  catchUp(): boolean {
    const changed = this.#changes.since(this.#position);
    if (!changed || this.#verdicts.length < this.space.index.size) return false;
    this.#position = this.#changes.end;
    for (const item of changed) if (this.#verdicts[item] !== UNTESTED) this.#test(item);
    return true;
  }

  #test(item: number): number {
    const listing = this.space.catalogue.listing(item);
    const passes = listing !== undefined && this.filter.test(listing.record ?? { itemId: listing.id });
    if (passes !== (this.#verdicts[item] === IN)) {
      this.#passing += passes ? 1 : -1;
      this.#members = undefined;
    }
    this.#verdicts[item] = passes ? IN : OUT;
    return this.#verdicts[item];
  }
}
