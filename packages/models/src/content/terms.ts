import type { Item } from "@eddy/contracts";
import { LRUCache } from "lru-cache";
import { bitsOf, keyOf } from "../state/key.ts";
import { wordsOf } from "./words.ts";

/** The most labels and words that describe an item, and how many characters of a title or a text are read. */
const LABELS = 32;
const WORDS = 48;
const CHARACTERS = 600;
/** A word of the text counts this much, beside a label or a word of the title. */
const TEXT_WEIGHT = 0.5;
/** Terms are hashed to 23 bits, which bounds the vocabulary. */
const TERM_MASK = 2 ** 23 - 1;

/** A weight for each term. */
export type Profile = Map<number, number>;

function fold(text: string): string {
  return text.normalize("NFKC").toLowerCase();
}

/** Most words and labels recur, and hashing is most of the cost of reading them. */
const recent = new LRUCache<string, number>({ maxSize: 2 ** 21, sizeCalculation: (_, text) => 32 + text.length });

function termOf(text: string): number {
  let term = recent.get(text);
  if (term === undefined) {
    term = bitsOf(keyOf(text)) & TERM_MASK;
    recent.set(text, term);
  }
  return term;
}

/** The terms of categories, tags and attributes. A number also matches those of about its size. */
export function labelsOf({ categories, tags, attributes }: Item): number[] {
  const labels: unknown[][] = [];
  for (const category of categories ?? []) labels.push(["category", category]);
  for (const tag of tags ?? []) labels.push(["tag", tag]);
  for (const name of Object.keys(attributes ?? {}).sort()) {
    const values = attributes?.[name] ?? [];
    for (const value of Array.isArray(values) ? values : [values]) {
      labels.push(["attribute", name, value]);
      if (typeof value === "number" && value > 0) labels.push(["size", name, Math.round(2 * Math.log2(value))]);
    }
  }
  return [...new Set(labels.slice(0, LABELS).map((label) => termOf(fold(JSON.stringify(label)))))];
}

/** Term frequencies, damped by a square root. */
export function termsOf(record: Item): Profile {
  const words = new Map<string, number>();
  const read = (text: string, weight: number): void => {
    for (const word of wordsOf(fold(text.slice(0, CHARACTERS)))) {
      if (words.size < WORDS || words.has(word)) words.set(word, (words.get(word) ?? 0) + weight);
    }
  };
  if (record.title) read(record.title, 1);
  if (record.text) read(record.text, TEXT_WEIGHT);
  const terms: Profile = new Map(labelsOf(record).map((label) => [label, 1]));
  for (const [word, count] of words) terms.set(termOf(word), Math.sqrt(count));
  return terms;
}

/** sum += scale · profile */
export function addTo(sum: Profile, profile: Profile, scale: number): void {
  for (const [term, weight] of profile) sum.set(term, (sum.get(term) ?? 0) + scale * weight);
}

/** Σ scale · profile */
export function combine(profiles: readonly Profile[], scales: readonly number[]): Profile {
  const sum: Profile = new Map();
  for (const [k, profile] of profiles.entries()) addTo(sum, profile, scales[k]);
  return sum;
}

/** Walks the first profile, so that should be the shorter. */
export function dot(a: Profile, b: Profile): number {
  let sum = 0;
  for (const [term, weight] of a) sum += weight * (b.get(term) ?? 0);
  return sum;
}

export function normalized(profile: Profile): Profile {
  const norm = Math.sqrt(dot(profile, profile));
  if (norm > 0) for (const [term, weight] of profile) profile.set(term, weight / norm);
  return profile;
}
