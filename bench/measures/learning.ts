import {
  GLOBAL_SHARD,
  itemShardName,
  type ReadFields,
  Rehearsal,
  Replica,
  readJournalProgress,
  readUserProgress,
  userShardName,
} from "@eddy/engine";
import { DEFAULT_SHARDS } from "@eddy/runtime/defaults";
import { max, range, sum } from "d3-array";
import type { Context } from "../context.ts";
import { type Cost, Deployment, splitInto } from "../harness/deployment.ts";
import { secondsOf, until } from "../harness/time.ts";
import { addCost } from "../report/details.ts";
import { FIGURES } from "../report/figures.ts";
import type { Stream } from "../workloads.ts";

const MEMORY_SAMPLE_MS = 2000;
const PATIENCE = { patienceSeconds: 3600, slack: 0.005 };

function userShardsOf(eddy: Deployment): ReadFields[] {
  return range(DEFAULT_SHARDS).map((shard) => eddy.readerOf(userShardName(shard)));
}

/** From Redis. Polling `/v1/status`, which asks Kafka for the lag, would take from the cores that are measured. */
async function countApplied(eddy: Deployment): Promise<number> {
  eddy.checkAlive();
  const shards = await Promise.all(userShardsOf(eddy).map(readUserProgress));
  if (shards.some(({ counts }) => counts.duplicate + counts.rejected + counts.skipped > 0)) {
    throw new Error("some events were not applied");
  }
  return sum(shards, ({ counts }) => counts.applied);
}

/** From the moment that Kafka offers the whole stream, to a lag of 0 on the query service. */
export async function learn(eddy: Deployment, stream: Stream): Promise<{ seconds: number; cost: Cost }> {
  const commit = await eddy.feed.stage(stream);
  // A process that has died is reported by `countApplied`.
  const sampler = setInterval(() => eddy.usage().catch(() => {}), MEMORY_SAMPLE_MS);
  let seconds = 0;
  const cost = await eddy
    .costOf(async () => {
      seconds = await secondsOf(async () => {
        await commit();
        await until("every event to be applied", async () => (await countApplied(eddy)) === stream.size, PATIENCE);
        await eddy.caughtUp();
      });
    })
    .finally(() => clearInterval(sampler));
  return { seconds, cost };
}

/** How long until the stored checkpoint owes no rehearsal, or 0 if it owes none now. No route tells this. */
async function secondsToConverge(eddy: Deployment): Promise<number> {
  const started = performance.now();
  const { learner } = new Replica(DEFAULT_SHARDS);
  const userShards = userShardsOf(eddy);
  const isPaid = async (): Promise<boolean> => {
    const { checkpoint } = await readJournalProgress(eddy.readerOf(itemShardName(GLOBAL_SHARD)));
    if (checkpoint.offset === 0) throw new Error("the store holds no checkpoint where one was expected");
    const rehearsal = new Rehearsal(learner, userShards, checkpoint);
    await rehearsal.recount();
    return !rehearsal.owed;
  };
  if (await isPaid()) return 0;
  await until("rehearsal to end", isPaid);
  return (performance.now() - started) / 1000;
}

function busiestUpdater({ parts }: Cost): number {
  return max(parts, ([name, seconds]) => (name.startsWith("updater") ? seconds : 0)) as number;
}

/** Leaves the deployment at rest. */
export async function measureLearning({ sheet }: Context, eddy: Deployment, stream: Stream): Promise<void> {
  const { seconds, cost } = await learn(eddy, stream);
  sheet.add(FIGURES.learned, stream.size / seconds, `${stream.size} events`);
  sheet.add("time until visible, s", seconds);
  addCost(sheet, FIGURES.eventCost, cost, stream.size);
  sheet.add(FIGURES.updaterWork, busiestUpdater(cost));
  await sheet.attempt("convergence", async () => {
    const more = await secondsToConverge(eddy);
    sheet.add("time until factors have converged, s", seconds + more, more ? undefined : "no rehearsal was owed");
  });
}

export async function measureLoneUpdater(context: Context, stream: Stream): Promise<void> {
  await Deployment.use(context, splitInto(1), async (eddy) => {
    context.sheet.add(FIGURES.loneUpdaterWork, busiestUpdater((await learn(eddy, stream)).cost));
  });
}
