import type { Item } from "@eddy/contracts";
import { addTo, dot, labelsOf, normalized, type Profile } from "../content/terms.ts";
import type { ItemSpace } from "../item-space.ts";
import { Factors } from "../models/factors.ts";

/** What an item's categories weigh together, where its other labels weigh 1 together. */
const CATEGORIES = 1.5;

/** A changed item has a new record, so a profile is never stale. */
const profiles = new WeakMap<Item, Profile>();

function labelProfile(record: Item): Profile {
  let profile = profiles.get(record);
  if (!profile) {
    const evenly = (part: Item): Profile => normalized(new Map(labelsOf(part).map((label) => [label, 1])));
    profile = evenly({ ...record, categories: undefined });
    addTo(profile, evenly({ itemId: record.itemId, categories: record.categories }), CATEGORIES);
    profiles.set(record, normalized(profile));
  }
  return profile;
}

/**
 * How alike two of the items are, by their places, from 0 to 1: the cosine of their labels, or of their factors if
 * either has no labels.
 */
export function similarityAmong(space: ItemSpace, items: readonly number[]): (a: number, b: number) => number {
  const labels = items.map((item) => {
    const record = space.catalogue.listing(item)?.record;
    return record && labelProfile(record);
  });
  const factors = items.map((item) => space.use(Factors).factorsOf(item));
  const product = (a: number, b: number): number => {
    let sum = 0;
    for (let k = 0; k < factors[a].length; k++) sum += factors[a][k] * factors[b][k];
    return sum;
  };
  const norms = items.map((_, place) => Math.sqrt(product(place, place)));
  return (a, b) => {
    const [first, second] = [labels[a], labels[b]];
    if (first?.size && second?.size) return dot(first, second);
    return Math.max(0, product(a, b) / (norms[a] * norms[b]) || 0);
  };
}

/**
 * Maximal marginal relevance (Carbonell and Goldstein 1998). Of `length` places, with relevance 1 − place / length,
 * it takes in turn the one with the most (1 − diversity) · relevance − diversity · (greatest similarity to one taken).
 */
export function marginalOrder(
  length: number,
  count: number,
  diversity: number,
  similarity: (a: number, b: number) => number,
): number[] {
  const left = Array.from({ length }, (_, place) => place);
  const nearest = new Float64Array(length);
  const worth = (place: number): number => (1 - diversity) * (1 - place / length) - diversity * nearest[place];
  const order: number[] = [];
  while (order.length < count && left.length > 0) {
    let best = 0;
    for (let k = 1; k < left.length; k++) if (worth(left[k]) > worth(left[best])) best = k;
    const [taken] = left.splice(best, 1);
    order.push(taken);
    for (const place of left) nearest[place] = Math.max(nearest[place], similarity(place, taken));
  }
  return order;
}
