import type { User } from "@eddy/contracts";
import { bitsOf, keyOf } from "./state/key.ts";

/** The most traits that describe a user. Each one adds to the cost of all their events. */
const TRAITS = 6;
/** A larger number is taken for a label, such as an id. */
const LARGEST = 1e15;

/** One fact about a user: a category that they are in, or a number. */
export interface Trait {
  /** A hash of the attribute's name, and of the category if it is one. */
  key: number;
  /** NaN for a category. */
  value: number;
}

/** Attributes are taken in order of name. Each member of a list is a category. */
export function traitsOf({ attributes }: User): Trait[] {
  const entries = Object.entries(attributes ?? {}).sort(([a], [b]) => (a < b ? -1 : 1));
  const facts = entries.flatMap(([name, value]): [string, number][] => {
    if (typeof value === "number" && Math.abs(value) <= LARGEST) return [[JSON.stringify([name]), value]];
    return [...new Set([value ?? []].flat())].map((category) => [JSON.stringify([name, category]), Number.NaN]);
  });
  return facts.slice(0, TRAITS).map(([text, value]) => ({ key: bitsOf(keyOf(text)), value }));
}
