import { credit, sharesOf } from "../grounds.ts";
import type { Heap } from "../kernel/heap.ts";
import type { Grounds, Omission } from "../model.ts";
import type { Taste } from "../taste.ts";
import type { Ranker } from "./ranker.ts";

/** Some of a ranker's features, which have one origin. */
export interface FeatureGroup {
  name: string;
  kind: Grounds["kind"];
  from: number;
  to: number;
}

export interface Case {
  /** The item's row of features. */
  features: Float32Array;
  groups: readonly FeatureGroup[];
  taste: Taste;
  /** Acts on a whole row. */
  omit: Omission;
}

/** A group is credited with what the score loses when its features are 0, and a contact when its part is taken out. */
export function attribute(ranker: Ranker, { f32 }: Heap, { features, groups, taste, omit }: Case): Grounds {
  const rows = 1 + groups.length + taste.length;
  const at = (row: number): number => ranker.features + row * ranker.width;
  for (let row = 0; row < rows; row++) f32.set(features, at(row));
  for (const [k, { from, to }] of groups.entries()) f32.fill(0, at(1 + k) + from, at(1 + k) + to);
  for (let contact = 0; contact < taste.length; contact++) omit(contact, at(1 + groups.length + contact));
  const [whole, ...reduced] = ranker.score(rows);
  const losses = reduced.map((score) => whole - score);

  const contacts = credit(taste, losses.slice(groups.length));
  const shares = sharesOf(groups.map((group, k) => [group, losses[k]] as const));
  const byKind = new Map<Grounds["kind"], number>();
  for (const [{ kind }, share] of shares) byKind.set(kind, (byKind.get(kind) ?? 0) + share);
  // These two say "because of what you chose", so they need a contact to name.
  if (contacts.length === 0) for (const kind of ["history", "content"] as const) byKind.delete(kind);
  return {
    kind: sharesOf(byKind)[0]?.[0] ?? "popular",
    contacts,
    sources: Object.fromEntries(shares.map(([{ name }, share]) => [name, share])),
  };
}
