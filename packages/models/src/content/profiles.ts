import type { Item } from "@eddy/contracts";
import type { ItemSpace } from "../item-space.ts";
import type { Allowed } from "../model.ts";
import { Best } from "../ranking/best.ts";
import { Lottery } from "../ranking/lottery.ts";
import { NO_ITEM } from "../state/item-index.ts";
import { Postings } from "./postings.ts";
import { normalized, type Profile, termsOf } from "./terms.ts";

/** How many items `warm` reads at a time, and the most that a request reads to catch up. */
const SLICE = 32;
const CATCH_UP = 1024;
/** How many terms are looked up, and how many items of each: for a search, and for an item's relatives. */
const SEARCH = { terms: 32, items: 256 };
const RELATIVES = { terms: 3, items: 12 };
/** If the samples of a search hold too few allowed items, this many allowed ones are added. */
const NARROW = 1000;

/** TF-IDF profiles and their inverted index. They depend on the catalogue alone, so each process derives its own. */
export class Profiles {
  /**
   * Set by a process that calls `warm` in its spare time. A request that finds it far behind then reads only the items
   * that it needs, and makes do with the index so far.
   */
  tended = false;
  /** For each item that has been read, its terms and their frequencies in turn. */
  readonly #terms = new Map<number, number[]>();
  readonly #postings = new Map<number, Postings>();
  /** Items whose terms are not those of their listing. Undefined until profiles are first used. */
  #stale: Set<number> | undefined;

  constructor(private readonly space: ItemSpace) {
    space.catalogue.onChange((item) => this.#note(item));
  }

  /** `warm` has more than a slice left to do. */
  get behind(): boolean {
    return this.tended && this.#unread.size > SLICE;
  }

  /** Reads a slice of the unread items, and tells if any are left. */
  warm(): boolean {
    this.#read(SLICE);
    return this.#unread.size > 0;
  }

  /** Of length 1, or empty. */
  of(item: number): Profile {
    this.#catchUp();
    if (this.#unread.has(item)) this.#reread(item);
    return this.#weigh(this.#terms.get(item) ?? []);
  }

  /** The profile of a record that is not in the catalogue, over the terms that are. */
  describe(record: Item): Profile {
    this.#catchUp();
    return this.#weigh([...termsOf(record)].filter(([term]) => this.#postings.has(term)).flat());
  }

  /** Items worth comparing with a sum of profiles. `start` picks the sample of a common term. */
  search(query: Profile, start: number, count: number, allowed: Allowed): number[] {
    const { index } = this.space;
    const sample = Math.max(SEARCH.items, count);
    const strongest = this.#strongest(query, start).slice(0, SEARCH.terms);
    const votes = new Map<number, number>();
    for (const { postings, vote } of strongest) {
      for (const item of postings.sample(start, sample)) votes.set(item, (votes.get(item) ?? 0) + vote);
    }
    const best = new Best(index, count, allowed);
    for (const [item, vote] of votes) best.offer(item, vote / Math.sqrt((this.#terms.get(item) as number[]).length));
    const found = best.take();
    const partial = this.#unread.size > 0 || strongest.some(({ postings }) => postings.size > sample);
    if (found.length === count || !partial || query.size === 0) return found;
    return [...new Set([...found, ...new Lottery(index).winners(NARROW, allowed)])];
  }

  /** A few other items that have the item's strongest terms, once for each term. */
  relatives(item: number): number[] {
    return this.#strongest(this.of(item), item)
      .slice(0, RELATIVES.terms)
      .flatMap(({ postings }) => postings.sample(item, RELATIVES.items))
      .filter((other) => other !== item);
  }

  /** In a query that is made of items, a term that only one item has leads to no other. */
  #strongest(query: Profile, start: number): { postings: Postings; vote: number }[] {
    return [...query]
      .filter(([term, weight]) => weight > 0 && this.#postingsOf(term).size > Number(start !== NO_ITEM))
      .map(([term, weight]) => ({ postings: this.#postingsOf(term), vote: weight * this.#rarity(term) }))
      .sort((a, b) => b.vote - a.vote);
  }

  #weigh(terms: readonly number[]): Profile {
    const profile: Profile = new Map();
    for (let k = 0; k < terms.length; k += 2) profile.set(terms[k], terms[k + 1] * this.#rarity(terms[k]));
    return normalized(profile);
  }

  get #unread(): Set<number> {
    if (!this.#stale) {
      this.#stale = new Set();
      for (let item = 1; item < this.space.index.size; item++) this.#note(item);
    }
    return this.#stale;
  }

  #note(item: number): void {
    if (this.#stale && (this.space.catalogue.listing(item)?.record || this.#terms.has(item))) this.#stale.add(item);
  }

  #postingsOf(term: number): Postings {
    return this.#postings.get(term) as Postings;
  }

  /** The inverse document frequency. */
  #rarity(term: number): number {
    return Math.log(1 + this.#terms.size / this.#postingsOf(term).size);
  }

  #catchUp(): void {
    const { size } = this.#unread;
    if (size > 0 && (size <= CATCH_UP || !this.tended)) this.#read(size);
  }

  #read(most: number): void {
    let left = most;
    for (const item of this.#unread) {
      if (left-- === 0) return;
      this.#reread(item);
    }
  }

  #reread(item: number): void {
    this.#unread.delete(item);
    this.#remove(item);
    const record = this.space.catalogue.listing(item)?.record;
    const terms = record ? [...termsOf(record)] : [];
    if (terms.length > 0) this.#terms.set(item, terms.flat());
    for (const [term] of terms) {
      if (!this.#postings.has(term)) this.#postings.set(term, new Postings(this.space.index));
      this.#postingsOf(term).add(item);
    }
  }

  #remove(item: number): void {
    const terms = this.#terms.get(item) ?? [];
    this.#terms.delete(item);
    for (let k = 0; k < terms.length; k += 2) {
      const postings = this.#postingsOf(terms[k]);
      postings.remove(item);
      if (postings.size === 0) this.#postings.delete(terms[k]);
    }
  }
}
