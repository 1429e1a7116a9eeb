import { randomUUID } from "node:crypto";
import {
  FAR_HOPS,
  FLUSH_MESSAGE,
  itemShardName,
  type ReadFields,
  readJournalProgress,
  readUserProgress,
  relaysUnderWay,
  userShardName,
} from "@eddy/engine";
import { appendByPartition, LAST_WAIT, readerOf, type ServiceContext, type Store, until, within } from "@eddy/runtime";

const WAIT_MS = 30_000;

/** The shards of one stage, and how far each has come. */
interface Hop {
  nameOf(shard: number): string;
  offsetOf(read: ReadFields): Promise<number>;
}

const USER_SHARDS: Hop = { nameOf: userShardName, offsetOf: async (read) => (await readUserProgress(read)).offset };
const ITEM_SHARDS: Hop = {
  nameOf: itemShardName,
  offsetOf: async (read) => (await readJournalProgress(read)).checkpoint.offset,
};

/** True once queries reflect all that ingest has passed on so far. Each hop's goal is taken after the hop before. */
export async function waitUntilVisible({
  log,
  store,
  topics,
  shards: count,
  logger,
}: ServiceContext): Promise<boolean> {
  const wait = async (deadline: AbortSignal): Promise<boolean> => {
    let ends: number[] = [];
    for (let round = 1, relays = 1; relays > 0; round++) {
      ends = (await log.ends(topics.interactions)).slice(0, count);
      if (!(await reach(store, deadline, ends, USER_SHARDS))) return false;
      const shards = await Promise.all(ends.map((_, shard) => readUserProgress(readerOf(store, userShardName(shard)))));
      // Each round takes the write one hop further. So near relays are by now those of later writes, which never cease.
      relays = relaysUnderWay(shards, round < FAR_HOPS ? "all" : "far");
    }
    const flushes = await appendByPartition(
      log,
      topics.deltas,
      ends.map(() => [FLUSH_MESSAGE]),
    );
    if (!(await reach(store, deadline, flushes, ITEM_SHARDS))) return false;
    await store.set(LAST_WAIT, randomUUID());
    return true;
  };
  // The write is safe in the log whatever goes wrong here.
  return within(WAIT_MS, wait).then(Boolean, (error: Error) => {
    logger.warn(`cannot wait for a write: ${error.message}`);
    return false;
  });
}

async function reach(
  store: Store,
  deadline: AbortSignal,
  goals: readonly number[],
  { nameOf, offsetOf }: Hop,
): Promise<boolean> {
  const reached = goals.map((goal, shard) => {
    const read = readerOf(store, nameOf(shard));
    return until(store, nameOf(shard), deadline, async () => (await offsetOf(read)) >= goal);
  });
  return (await Promise.all(reached)).every(Boolean);
}
