import { range } from "d3-array";
import type { Redis } from "ioredis";
import type { Context } from "../context.ts";
import { withRedis } from "../harness/deployment.ts";
import { secondsOf } from "../harness/time.ts";
import { FIGURES } from "../report/figures.ts";
import { type Stream, shuffled } from "../workloads.ts";

const WINDOW = 20;
const EVENTS_PER_PIPELINE = 50;
/** Enough for the client and Redis to work at the same time. */
const PIPELINES_IN_FLIGHT = 4;

/** For each row, the same user's row before it, or −1. */
function linkRows({ size, users }: Stream): Int32Array {
  const latest = new Int32Array(size).fill(-1);
  return users.map((user, row) => {
    const before = latest[user];
    latest[user] = row;
    return before;
  });
}

async function count(redis: Redis, stream: Stream, earlier: Int32Array, rows: readonly number[]): Promise<void> {
  const pipeline = redis.pipeline();
  for (const row of rows) {
    const { itemId } = stream.event(row);
    for (let k = 0, other = earlier[row]; k < WINDOW && other >= 0; k++, other = earlier[other]) {
      const otherId = stream.event(other).itemId;
      if (otherId !== itemId) pipeline.zincrby(itemId, 1, otherId).zincrby(otherId, 1, itemId);
    }
  }
  for (const [error] of (await pipeline.exec()) ?? []) if (error) throw error;
}

/**
 * The textbook design: a sorted set for each item, and both directions of each pair. It reads no Kafka and stores no
 * history. It is run twice, each for half of the time box. That takes runs of events from all over the stream, since in
 * a prefix few users have a full window.
 */
export async function measureZincrby({ sheet, options }: Context, stream: Stream): Promise<void> {
  const earlier = linkRows(stream);
  const starts = shuffled(range(0, stream.size, EVENTS_PER_PIPELINE));
  await withRedis(async (_, redis) => {
    await redis.ping();
    const end = performance.now() + (1000 * options.seconds) / 2;
    let events = 0;
    const work = async (): Promise<void> => {
      while (starts.length > 0 && performance.now() < end) {
        const start = starts.pop() as number;
        const rows = range(start, Math.min(start + EVENTS_PER_PIPELINE, stream.size));
        await count(redis, stream, earlier, rows);
        events += rows.length;
      }
    };
    const seconds = await secondsOf(() => Promise.all(range(PIPELINES_IN_FLIGHT).map(work)));
    sheet.add(FIGURES.zincrby, events / seconds, `a sample of ${events} events`);
  });
}
