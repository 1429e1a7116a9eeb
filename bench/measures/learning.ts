import { GLOBAL_SHARD, itemShardName, Rehearsal, Replica, readJournalProgress, userShardName } from "@eddy/engine";
import { createLogger, DEFAULT_SHARDS, openBackend, readerOf } from "@eddy/runtime";
import { max, range } from "d3-array";
import type { Context } from "../context.ts";
import { type Cost, Deployment, splitInto } from "../harness/deployment.ts";
import { secondsOf, until } from "../harness/time.ts";
import { addCost } from "../report/details.ts";
import { FIGURES } from "../report/figures.ts";
import type { Stream } from "../workloads.ts";

const MEMORY_SAMPLE_MS = 2000;

/** From the moment that Kafka offers the whole stream, to a lag of 0 on the query service. */
export async function learn(eddy: Deployment, stream: Stream): Promise<{ seconds: number; cost: Cost }> {
  const commit = await eddy.feed.stage(stream);
  // A process that has died is reported by `caughtUp`.
  const sampler = setInterval(() => eddy.usage().catch(() => {}), MEMORY_SAMPLE_MS);
  let seconds = 0;
  const cost = await eddy
    .costOf(async () => {
      seconds = await secondsOf(async () => {
        await commit();
        // The broker ends a transaction just after it answers, and until then the lag is 0.
        await until("every event to be applied", async () => {
          const { applied, duplicate, rejected, skipped } = (await eddy.caughtUp()).events;
          if (duplicate + rejected + skipped > 0) throw new Error("some events were not applied");
          return applied === stream.size;
        });
      });
    })
    .finally(() => clearInterval(sampler));
  return { seconds, cost };
}

/** How long until the stored checkpoint owes no rehearsal, or 0 if it owes none now. No route tells this. */
async function secondsToConverge({ broker, redisUrl, namespace }: Deployment): Promise<number> {
  const started = performance.now();
  const { store, close } = await openBackend({ brokers: [broker], redis: redisUrl }, namespace, createLogger("error"));
  const { learner } = new Replica(DEFAULT_SHARDS);
  const userShards = range(DEFAULT_SHARDS).map((shard) => readerOf(store, userShardName(shard)));
  let owedAtFirst = false;
  let seconds = 0;
  await until("rehearsal to end", async () => {
    const { checkpoint } = await readJournalProgress(readerOf(store, itemShardName(GLOBAL_SHARD)));
    const rehearsal = new Rehearsal(learner, userShards, checkpoint);
    await rehearsal.recount();
    owedAtFirst ||= rehearsal.owed;
    if (owedAtFirst) seconds = (performance.now() - started) / 1000;
    return !rehearsal.owed;
  }).finally(close);
  return seconds;
}

function busiestUpdater({ parts }: Cost): number {
  return max(parts, ([name, seconds]) => (name.startsWith("updater") ? seconds : 0)) as number;
}

/** Leaves the deployment at rest. */
export async function measureLearning({ sheet }: Context, eddy: Deployment, stream: Stream): Promise<void> {
  const { seconds, cost } = await learn(eddy, stream);
  const more = secondsToConverge(eddy);
  sheet.add(FIGURES.learned, stream.size / seconds, `${stream.size} events`);
  sheet.add("time until visible, s", seconds);
  addCost(sheet, FIGURES.eventCost, cost, stream.size);
  sheet.add(FIGURES.updaterWork, busiestUpdater(cost));
  await sheet.attempt("convergence", async () => {
    const note = (await more) === 0 ? "no rehearsal was owed" : undefined;
    sheet.add("time until factors have converged, s", seconds + (await more), note);
  });
}

export async function measureLoneUpdater(context: Context, stream: Stream): Promise<void> {
  await Deployment.use(context, splitInto(1), async (eddy) => {
    context.sheet.add(FIGURES.loneUpdaterWork, busiestUpdater((await learn(eddy, stream)).cost));
  });
}
