import type { ItemSpace } from "../item-space.ts";
import type { Allowed } from "../model.ts";
import { Best } from "../ranking/best.ts";
import { Postings } from "./postings.ts";
import { normalized, type Profile, termsOf } from "./terms.ts";

/** How many items `warm` reads at a time. */
const SLICE = 128;
/** A search looks up this many terms, and this many items of each. */
const LOOKUPS = 32;
const SAMPLE = 256;

/**
 * TF-IDF profiles and their inverted index. They depend on the catalogue alone, so each process derives its own, and
 * only once it is asked for one.
 */
export class Profiles {
  /** For each item, its terms and their frequencies in turn. */
  readonly #terms: (number[] | undefined)[] = [];
  readonly #postings = new Map<number, Postings>();
  /** Items that have any terms. */
  #count = 0;
  /** Of the items below `#terms.length`, those that have changed since they were read. */
  readonly #stale = new Set<number>();

  constructor(private readonly space: ItemSpace) {
    space.catalogue.onChange((item) => {
      if (item < this.#terms.length) this.#stale.add(item);
    });
  }

  /** More items are unread than one request should read in one go. */
  get behind(): boolean {
    return this.#unread > SLICE;
  }

  /** Reads a slice of the unread items, and tells if it is still behind. */
  warm(): boolean {
    this.#read(SLICE);
    return this.behind;
  }

  /** Of length 1, or empty. */
  of(item: number): Profile {
    if (this.#unread > 0) this.#read(this.#unread);
    const terms = this.#terms[item] ?? [];
    const profile: Profile = new Map();
    for (let k = 0; k < terms.length; k += 2) profile.set(terms[k], terms[k + 1] * this.#rarity(terms[k]));
    return normalized(profile);
  }

  /** Items that have the strongest terms of a sum of profiles. `start` picks the sample of a common term. */
  search(query: Profile, start: number, count: number, allowed: Allowed): number[] {
    // A term that only one item has leads to no other.
    const strongest = [...query]
      .filter(([term, weight]) => weight > 0 && this.#postingsOf(term).size > 1)
      .map(([term, weight]) => ({ term, vote: weight * this.#rarity(term) }))
      .sort((a, b) => b.vote - a.vote);
    const votes = new Map<number, number>();
    for (const { term, vote } of strongest.slice(0, LOOKUPS)) {
      for (const item of this.#postingsOf(term).sample(start, Math.max(SAMPLE, count))) {
        votes.set(item, (votes.get(item) ?? 0) + vote);
      }
    }
    const best = new Best(this.space.index, count, allowed);
    for (const [item, vote] of votes) best.offer(item, vote / Math.sqrt((this.#terms[item] as number[]).length));
    return best.take();
  }

  get #unread(): number {
    return this.#stale.size + this.space.index.size - this.#terms.length;
  }

  #postingsOf(term: number): Postings {
    return this.#postings.get(term) as Postings;
  }

  /** The inverse document frequency. */
  #rarity(term: number): number {
    return Math.log(1 + this.#count / this.#postingsOf(term).size);
  }

  #read(most: number): void {
    let left = most;
    for (const item of this.#stale) {
      if (left-- === 0) return;
      this.#stale.delete(item);
      this.#remove(item);
      this.#add(item);
    }
    while (left-- > 0 && this.#terms.length < this.space.index.size) this.#add(this.#terms.length);
  }

  #add(item: number): void {
    const record = this.space.catalogue.listing(item)?.record;
    const terms = record ? [...termsOf(record)] : [];
    this.#terms[item] = terms.length > 0 ? terms.flat() : undefined;
    this.#count += Number(terms.length > 0);
    for (const [term] of terms) {
      if (!this.#postings.has(term)) this.#postings.set(term, new Postings(this.space.index));
      this.#postingsOf(term).add(item);
    }
  }

  #remove(item: number): void {
    const terms = this.#terms[item] ?? [];
    this.#count -= Number(terms.length > 0);
    for (let k = 0; k < terms.length; k += 2) {
      const postings = this.#postingsOf(terms[k]);
      postings.remove(item);
      if (postings.size === 0) this.#postings.delete(terms[k]);
    }
  }
}
