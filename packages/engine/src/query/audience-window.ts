import type { User } from "@eddy/contracts";
import { bitsOf, keyOf } from "@eddy/models";
import { fromJsonBytes, type ReadFields } from "../storage.ts";
import { levelOf, ROLL_PAGE, readRoll, rollOfLevel } from "../user/directory.ts";
import { type Head, readOwnHead } from "../user/head.ts";
import { HEADS, PROFILES } from "../user/layout.ts";

/** The pages of a roll that are compared at once. */
export const WINDOW_PAGES = 32;
export const WINDOW_SLOTS = WINDOW_PAGES * ROLL_PAGE;

/** Some pages of one roll. The windows of a seed hold each page of each shard once, in an order that the seed sets. */
export interface Window {
  seed: number;
  level: number;
  /** The length of the roll in the shard where it was longest, when its first window was opened. */
  pages: number;
  number: number;
}

export interface Member {
  /** Stays the user's for as long as they last. */
  slot: number;
  userId: string;
  read: ReadFields;
  head: Head;
  profile: User | undefined;
}

const GOLDEN_SECTION = 0.618;

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b);
}

/** A stride with no factor in common with the total meets every page once, and this one spreads them evenly. */
function pagesOf({ seed, pages, number }: Window, shards: number): number[] {
  const total = pages * shards;
  let stride = Math.ceil(GOLDEN_SECTION * total);
  while (greatestDivisor(total, stride) > 1) stride++;
  const first = number * WINDOW_PAGES;
  const start = bitsOf(keyOf(String(seed)));
  return Array.from(
    { length: Math.min(WINDOW_PAGES, total - first) },
    (_, k) => (start + (first + k) * stride) % total,
  );
}

/** The users in a window. With `byLevel`, only those who stand at its level now. */
export async function readWindow(shards: readonly ReadFields[], window: Window, byLevel: boolean): Promise<Member[]> {
  const reading = pagesOf(window, shards.length).map(async (page, k) => {
    const read = shards[page % shards.length];
    const listed = await readRoll(read, rollOfLevel(window.level), [Math.floor(page / shards.length)]);
    const userIds = listed.map(({ userId }) => userId);
    const [heads, profiles] = await Promise.all([read(HEADS, userIds), read(PROFILES, userIds)]);
    return listed.flatMap(({ place, userId, serial }, at): Member[] => {
      const head = readOwnHead(heads[at]);
      if (!head || (serial ?? head.serial) !== head.serial) return [];
      if (byLevel && levelOf(head.seen) !== window.level) return [];
      const slot = k * ROLL_PAGE + (place % ROLL_PAGE);
      const profile = fromJsonBytes<User>(profiles[at]);
      return [{ slot, userId, read, head, profile }];
    });
  });
  return (await Promise.all(reading)).flat();
}
