import type { Item, User } from "@eddy/contracts";
import { keyOf } from "@eddy/models";
import type { Learner } from "../learner.ts";
import { merge } from "../merge.ts";
import type { ReadFields } from "../storage.ts";
import { HEADS, PROFILES } from "../user/layout.ts";

// An item or user that is known from events alone has a record that holds just its id.

export function findItem({ space }: Learner, itemId: string): Item | undefined {
  const listing = space.catalogue.listing(space.index.find(keyOf(itemId)));
  return listing && !listing.deleted ? (listing.record ?? { itemId }) : undefined;
}

export async function readUser(read: ReadFields, userId: string): Promise<User | undefined> {
  const [[profile], [head]] = await Promise.all([read(PROFILES, [userId]), read(HEADS, [userId])]);
  return profile ? merge<User>(undefined, JSON.parse(profile.toString())) : head && { userId };
}
