import type { ReadFields } from "../storage.ts";
import { EVERYONE, readRoll, rollPages, withHeads } from "../user/directory.ts";
import type { Head } from "../user/head.ts";
import { readUserProgress } from "../user/progress.ts";

const SHARDS_READ = 4;

export interface SampledUser {
  userId: string;
  head: Head;
}

async function sampleShard(read: ReadFields): Promise<SampledUser[]> {
  const last = rollPages((await readUserProgress(read)).directory, EVERYONE) - 1;
  if (last < 0) return [];
  const listed = await readRoll(read, EVERYONE, [...new Set([0, last >> 1, last])]);
  return (await withHeads(read, listed)).filter(({ head }) => head.seen > 0);
}

/**
 * Up to `count` users who have met an item, the most lately active first. They are spread evenly over the first, middle
 * and last pages of some shards' directories, and so over old users and new.
 */
export async function sampleUsers(shards: readonly ReadFields[], count: number): Promise<SampledUser[]> {
  const pool: SampledUser[] = [];
  for (let from = 0; from < shards.length && pool.length < count; from += SHARDS_READ) {
    pool.push(...(await Promise.all(shards.slice(from, from + SHARDS_READ).map(sampleShard))).flat());
  }
  pool.sort((a, b) => b.head.latest - a.head.latest);
  const size = Math.min(count, pool.length);
  return Array.from({ length: size }, (_, k) => pool[Math.floor((k * pool.length) / size)]);
}
