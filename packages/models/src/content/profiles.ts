import type { Item } from "@eddy/contracts";
import type { ItemSpace } from "../item-space.ts";
import type { Allowed } from "../model.ts";
import { Best } from "../ranking/best.ts";
import { Lottery } from "../ranking/lottery.ts";
import { NO_ITEM } from "../state/item-index.ts";
import { Backlog } from "./backlog.ts";
import { Postings } from "./postings.ts";
import { type Profile, termsOf } from "./terms.ts";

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
  readonly #terms: (number[] | undefined)[] = [];
  /** How many items have terms. */
  #described = 0;
  readonly #postings = new Map<number, Postings>();
  /** Items whose terms are not those of their listing. */
  readonly #unread: Backlog;
  /** For each item, and all 0 between searches. */
  #votes = new Float64Array(0);
  /** What `#weigh` last worked out. */
  readonly #weights: number[] = [];

  constructor(private readonly space: ItemSpace) {
    this.#unread = new Backlog(space.index);
    space.index.onGrow((capacity) => {
      this.#terms.length = capacity;
      this.#votes = new Float64Array(capacity);
    });
    for (let item = 1; item < space.index.size; item++) this.#note(item);
    space.catalogue.onChange((item) => this.#note(item));
  }

  /** `warm` has more than a slice left to do. */
  get behind(): boolean {
    return this.tended && this.#unread.length > SLICE;
  }

  /** Reads a slice of the unread items, and tells if any are left. */
  warm(): boolean {
    this.#read(SLICE);
    return this.#unread.length > 0;
  }

  /** Of length 1, or empty. */
  of(item: number): Profile {
    return this.#profile(this.#termsOf(item));
  }

  /** The dot product of the item's profile and the query. */
  match(item: number, query: Profile): number {
    const terms = this.#termsOf(item);
    let weights: readonly number[] | undefined;
    let sum = 0;
    for (let k = 0; k < terms.length; k += 2) {
      const wanted = query.get(terms[k]);
      if (wanted === undefined) continue;
      weights ??= this.#weigh(terms);
      sum += weights[k >> 1] * wanted;
    }
    return sum;
  }

  /** The profile of a record that is not in the catalogue, over the terms that are. */
  describe(record: Item): Profile {
    this.#catchUp();
    return this.#profile([...termsOf(record)].filter(([term]) => this.#postings.has(term)).flat());
  }

  /** Items worth comparing with a sum of profiles. `start` picks the sample of a common term. */
  search(query: Profile, start: number, count: number, allowed: Allowed): number[] {
    const sample = Math.max(SEARCH.items, count);
    const strongest = this.#strongest(query, start).slice(0, SEARCH.terms);
    const partial = this.#unread.length > 0 || strongest.some(({ postings }) => postings.size > sample);
    const widens = partial && query.size > 0;
    const few = widens ? allowed.among?.() : undefined;
    // So few cannot fill the search, which would then be widened to all of them.
    if (few && few.length < Math.min(count, NARROW)) return few.filter(allowed);

    const { index } = this.space;
    const votes = this.#votes;
    const voted: number[] = [];
    for (const { postings, vote } of strongest) {
      for (const item of postings.sample(start, sample)) {
        if (votes[item] === 0) voted.push(item);
        votes[item] += vote;
      }
    }
    const best = new Best(index, count, allowed);
    for (const item of voted) {
      best.offer(item, votes[item] / Math.sqrt((this.#terms[item] as number[]).length));
      votes[item] = 0;
    }
    const found = best.take();
    if (found.length === count || !widens) return found;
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

  #profile(terms: readonly number[]): Profile {
    const weights = this.#weigh(terms);
    const profile: Profile = new Map();
    for (let k = 0; k < terms.length; k += 2) profile.set(terms[k], weights[k >> 1]);
    return profile;
  }

  /** A weight for each term, of length 1 together. Valid until the next call. */
  #weigh(terms: readonly number[]): readonly number[] {
    const weights = this.#weights;
    const count = terms.length / 2;
    let squares = 0;
    for (let k = 0; k < count; k++) {
      weights[k] = terms[2 * k + 1] * this.#rarity(terms[2 * k]);
      squares += weights[k] * weights[k];
    }
    const norm = Math.sqrt(squares);
    for (let k = 0; k < count; k++) weights[k] /= norm;
    return weights;
  }

  #termsOf(item: number): readonly number[] {
    this.#catchUp();
    if (this.#unread.remove(item)) this.#reread(item);
    return this.#terms[item] ?? [];
  }

  #note(item: number): void {
    if (this.space.catalogue.listing(item)?.record || this.#terms[item]) this.#unread.add(item);
  }

  #postingsOf(term: number): Postings {
    return this.#postings.get(term) as Postings;
  }

  /** The inverse document frequency. */
  #rarity(term: number): number {
    return Math.log(1 + this.#described / this.#postingsOf(term).size);
  }

  #catchUp(): void {
    const { length } = this.#unread;
    if (length > 0 && (length <= CATCH_UP || !this.tended)) this.#read(length);
  }

  #read(most: number): void {
    for (const item of this.#unread.take(most)) this.#reread(item);
  }

  /** Most changes, as of a price or of stock, leave most terms as they were. */
  #reread(item: number): void {
    const record = this.space.catalogue.listing(item)?.record;
    const added: Profile = record ? termsOf(record) : new Map();
    const terms = new Array<number>(2 * added.size);
    let end = 0;
    for (const [term, frequency] of added) {
      terms[end++] = term;
      terms[end++] = frequency;
    }
    const before = this.#terms[item] ?? [];
    for (let k = 0; k < before.length; k += 2) {
      if (added.delete(before[k])) continue;
      const postings = this.#postingsOf(before[k]);
      postings.remove(item);
      if (postings.size === 0) this.#postings.delete(before[k]);
    }
    for (const term of added.keys()) {
      if (!this.#postings.has(term)) this.#postings.set(term, new Postings(this.space.index));
      this.#postingsOf(term).add(item);
    }
    this.#described += Number(end > 0) - Number(before.length > 0);
    this.#terms[item] = end > 0 ? terms : undefined;
  }
}
