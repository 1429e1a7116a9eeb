import type { Item, User } from "@eddy/contracts";
import { keyOf, type Listing } from "@eddy/models";
import type { Learner } from "../learner.ts";
import { merge } from "../merge.ts";
import { type ReadFields, readJson } from "../storage.ts";
import { PROFILES } from "../user/layout.ts";
import { TOMBSTONES, type Tombstone, tombstoneField } from "../user/tombstone.ts";
import type { FoundUser } from "./find-user.ts";

function listingOf({ space }: Learner, itemId: string): Readonly<Listing> | undefined {
  return space.catalogue.listing(space.index.find(keyOf(itemId)));
}

// An item or user that is known from events alone has a record that holds just its id.

export function findItem(learner: Learner, itemId: string): Item | undefined {
  const listing = listingOf(learner, itemId);
  return listing && !listing.deleted ? (listing.record ?? { itemId }) : undefined;
}

export async function readUser({ userId, read, head }: FoundUser): Promise<User | undefined> {
  const [profile] = head ? await readJson<User>(read, PROFILES, [userId]) : [];
  return profile ? merge(undefined, profile) : head && { userId };
}

/** Those of one shard's ids that have been deleted, each with the time of its latest deletion. */
export async function readDeletions(read: ReadFields, userIds: readonly string[]): Promise<[string, number][]> {
  const found = await readJson<Tombstone>(read, TOMBSTONES, userIds.map(tombstoneField));
  return found.flatMap((tombstone, k) => (tombstone ? [[userIds[k], tombstone.at]] : []));
}

/** True for a deleted item too. */
export function isKnownItem(learner: Learner, itemId: string): boolean {
  return listingOf(learner, itemId) !== undefined;
}

/** True for an item that is deleted or unavailable. */
export function isHiddenItem({ space }: Learner, itemId: string): boolean {
  const item = space.index.find(keyOf(itemId));
  return space.catalogue.listing(item) !== undefined && space.catalogue.servable[item] === 0;
}
