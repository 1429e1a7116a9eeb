import {
  itemShardName,
  type ReadFields,
  readUserProgress,
  skipItemShard,
  skipUserShard,
  userShardName,
  type Write,
} from "@eddy/engine";
import { type Deployment, LeaseLost, type Loss, readerOf, readNote, type Store, writeNote } from "@eddy/runtime";

/** Takes a shard from its updater for one commit. A stopped updater keeps trying to take it back. */
async function amend(store: Store, shard: string, change: (read: ReadFields) => Promise<Write>): Promise<void> {
  try {
    const lease = await store.acquire(shard);
    await lease.commit([await change((table, fields) => lease.read(table, fields))]);
  } catch (error) {
    if (!(error instanceof LeaseLost)) throw error;
    await amend(store, shard, change);
  }
}

/** Moves each shard past the loss that stopped it, and gives the reasons. Updaters may be running. */
export async function acceptLosses(store: Store, { topics, shards }: Deployment): Promise<string[]> {
  const reasons: string[] = [];
  async function accept(topic: string, skip: (shard: number, loss?: Loss) => Promise<unknown>): Promise<void> {
    for (let shard = 0; shard < shards; shard++) {
      const { loss } = await readNote(store, topic, shard);
      await skip(shard, loss);
      if (!loss) continue;
      await writeNote(store, topic, shard, { accepted: true });
      reasons.push(loss.reason);
    }
  }

  const sent: number[][] = [];
  await accept(topics.interactions, async (shard, loss) => {
    const name = userShardName(shard);
    if (loss) {
      // What had been read has reached the item shards, and would count twice there under new numbers.
      const offset = Math.max(loss.earliest, loss.reached);
      await amend(store, name, (read) => skipUserShard(read, offset, shards, Date.now()));
    }
    sent.push((await readUserProgress(readerOf(store, name))).sent);
  });
  await accept(topics.deltas, (shard, loss) => {
    const numbers = sent.map((last) => last[shard] ?? 0);
    return amend(store, itemShardName(shard), (read) => skipItemShard(read, loss?.earliest, numbers));
  });
  return reasons;
}
