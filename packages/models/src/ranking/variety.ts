import type { Item } from "@eddy/contracts";
import { Overlaps } from "../content/overlaps.ts";
import { addTo, labelsOf, normalized, type Profile } from "../content/terms.ts";
import type { ItemSpace } from "../item-space.ts";
import { Factors } from "../models/factors.ts";
import { Cosines } from "./cosines.ts";
import { FarthestFirst } from "./farthest-first.ts";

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
 * How alike an item is to each of these: the cosine of their profiles, or of their factors if either profile is empty.
 * What the function gives is valid until its next call.
 */
export function likenessTo(
  space: ItemSpace,
  items: readonly number[],
  profileOf: (item: number) => Profile,
): (item: number) => Float64Array {
  const factors = space.use(Factors);
  const held = items.map(profileOf);
  const overlaps = new Overlaps(held);
  const places = [...items.keys()];
  const bare = places.filter((place) => held[place].size === 0);
  let byFactors: ((vector: Float32Array) => Float32Array) | undefined;
  return (item) => {
    const profile = profileOf(item);
    const likeness = overlaps.with(profile);
    const left = profile.size === 0 ? places : bare;
    if (left.length === 0) return likeness;
    byFactors ??= space.use(Cosines).among(items.map((other) => factors.factorsOf(other).slice()));
    const cosines = byFactors(factors.factorsOf(item));
    for (const place of left) likeness[place] = cosines[place];
    return likeness;
  };
}

/**
 * Maximal marginal relevance (Carbonell and Goldstein 1998), by labels. With relevance 1 − place / length, it takes in
 * turn the place with the most (1 − diversity) · relevance − diversity · (greatest likeness to one taken).
 */
export function marginalOrder(space: ItemSpace, items: readonly number[], count: number, diversity: number): number[] {
  const likeness = likenessTo(space, items, (item) => {
    const record = space.catalogue.listing(item)?.record;
    return record ? labelProfile(record) : new Map();
  });
  const merits = items.map((_, place) => (1 - diversity) * (1 - place / items.length));
  const places = new FarthestFirst(merits, diversity);
  return Array.from({ length: Math.min(count, items.length) }, () => {
    const { place } = places.take();
    places.avoid(likeness(items[place]));
    return place;
  });
}
