import { readJournalProgress } from "./item/journal.ts";
import { type ReadFields, type Write, writeProgress } from "./storage.ts";
import { readUserProgress } from "./user/user-shard.ts";

// Moves shards past messages that the log has lost.

/**
 * Deltas of the lost messages may have been sent under the shard's next numbers, and new ones would pass for repeats.
 * So its numbers jump to the time in microseconds, which no shard has counted up to.
 */
export async function skipUserShard(read: ReadFields, offset: number, shards: number, now: number): Promise<Write> {
  return writeProgress({ ...(await readUserProgress(read)), offset, sent: Array(shards).fill(1000 * now) });
}

/** `sent` holds the last number that each user shard has sent to this one. Gaps up to there no longer stop it. */
export async function skipItemShard(read: ReadFields, offset: number | undefined, sent: number[]): Promise<Write> {
  const progress = await readJournalProgress(read);
  const { checkpoint } = progress;
  return writeProgress({
    ...progress,
    checkpoint: { ...checkpoint, offset: offset ?? checkpoint.offset, forgiven: sent },
  });
}
