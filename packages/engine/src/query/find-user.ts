import type { ReadFields } from "../storage.ts";
import { readAlias } from "../user/head.ts";
import { HEADS } from "../user/layout.ts";

/** Gives the way to read the shard that holds an id. */
export type ReaderOf = (userId: string) => ReadFields;

export interface FoundUser {
  /** The user's own id, where the one asked for is an alias. */
  userId: string;
  read: ReadFields;
  /** Undefined for a new user. */
  head: Buffer | undefined;
}

/** An alias leads straight to its user, except while merges are under way. */
const MOST_HOPS = 8;

/** Every read of a user starts here. It costs one read, and one more for an alias. */
export async function findUser(readerOf: ReaderOf, userId: string, hops: number = 0): Promise<FoundUser> {
  const read = readerOf(userId);
  const [head] = await read(HEADS, [userId]);
  const alias = readAlias(head);
  if (alias && hops < MOST_HOPS) return findUser(readerOf, alias.into, hops + 1);
  return { userId, read, head: alias ? undefined : head };
}
