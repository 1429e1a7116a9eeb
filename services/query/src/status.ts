import { type Status, statusSchema } from "@eddy/contracts";
import { type Counts, readUserProgress, relaysUnderWay, userShardName } from "@eddy/engine";
import { ingestLag, readerOf, type ServiceContext } from "@eddy/runtime";
import { unavailable, type View } from "./view.ts";

function behind(ends: readonly number[], positionOf: (partition: number) => number): number {
  return ends.reduce((sum, end, partition) => sum + Math.max(0, end - positionOf(partition)), 0);
}

/**
 * Each hop's end is read after the progress of the hop before. So whatever has left one hop is
 * counted in the next, and a lag of 0 cannot miss a message that was between them.
 */
async function readStatus(context: ServiceContext, { replica, follower }: View): Promise<Status> {
  const { log, store, topics, shards: count } = context;
  const unread = await ingestLag(context);
  const interactions = (await log.ends(topics.interactions)).slice(0, count);
  const shards = await Promise.all(
    interactions.map((_, shard) => readUserProgress(readerOf(store, userShardName(shard)))),
  );
  const deltas = (await log.ends(topics.deltas)).slice(0, count);
  await follower.catchUp();

  const total = (name: keyof Counts): number => shards.reduce((sum, { counts }) => sum + counts[name], 0);
  return {
    events: {
      applied: total("applied"),
      duplicate: total("duplicate"),
      rejected: total("rejected"),
      skipped: total("skipped"),
    },
    users: total("users"),
    items: replica.learner.space.catalogue.count,
    lag:
      unread +
      behind(interactions, (shard) => shards[shard].offset) +
      relaysUnderWay(shards) +
      behind(deltas, (shard) => replica.visible(shard)),
  };
}

export function addStatusRoute(context: ServiceContext, view: View): void {
  context.server.get(
    "/v1/status",
    { config: { scope: "any" }, schema: { summary: "Counts and lag", response: { 200: statusSchema } } },
    () => readStatus(context, view).catch(unavailable),
  );
}
