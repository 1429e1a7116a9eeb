import type { ShopEvent } from "@eddy/contracts";
import { greatest, range, rollup } from "d3-array";
import type { Context } from "../context.ts";
import { call, encodeRequest, Pool } from "../harness/connection.ts";
import { Load, ROUNDS } from "../harness/load.ts";
import { secondsOf } from "../harness/time.ts";
import { usageOfServer } from "../harness/usage.ts";
import { FIGURES } from "../report/figures.ts";
import { eventsOf, type Stream, shuffled } from "../workloads.ts";
import { checkPersonalized, train } from "./gorse-training.ts";

/** The prefix is set by the time box, but beforehand: training takes much longer than inserting. */
const EVENTS_PER_BOX_SECOND = 5000;
/** Its speed depends on the size of a batch, so blocks of events try each size in turn and the best one counts. */
const BATCHES = [100, 500, 2000];
const BLOCK = 2000;

function encodeFeedback(events: readonly ShopEvent[]): Buffer {
  const feedback = events.map(({ userId, itemId, type, value = 1, timestamp }) => ({
    FeedbackType: type,
    UserId: userId,
    ItemId: itemId,
    Value: value,
    Timestamp: new Date(timestamp ?? 0).toISOString(),
  }));
  return encodeRequest("/api/feedback", "POST", feedback);
}

async function insert(pool: Pool, events: readonly ShopEvent[]): Promise<{ batch: number; rate: number }> {
  const trials = BATCHES.map((batch) => ({ batch, events: 0, seconds: 0 }));
  for (const [turn, start] of range(0, events.length, BLOCK).entries()) {
    const trial = trials[turn % trials.length];
    const block = events.slice(start, start + BLOCK);
    const requests = range(0, block.length, trial.batch).map((at) => encodeFeedback(block.slice(at, at + trial.batch)));
    trial.seconds += await secondsOf(() => Promise.all(requests.map((request) => pool.send(request))));
    trial.events += block.length;
  }
  const rates = trials.map(({ batch, events, seconds }) => ({ batch, rate: events / seconds }));
  return greatest(rates, ({ rate }) => rate) as (typeof rates)[number];
}

/** Gorse holds one item of each user out of training, so a user with only one gets no factors. */
function trainedUsers(events: readonly ShopEvent[]): string[] {
  const itemCounts = rollup(
    events,
    (own) => new Set(own.map(({ itemId }) => itemId)).size,
    ({ userId }) => userId,
  );
  return shuffled([...itemCounts].flatMap(([userId, items]) => (items > 1 ? [userId] : [])));
}

export async function measureGorse({ sheet, options }: Context, url: string, stream: Stream): Promise<void> {
  const held = await call<{ Users: unknown[] | null }>(`${url}/api/users?n=1`);
  if (held.Users?.length)
    throw new Error(`the Gorse at ${url} holds data already, and the benchmark needs an empty one`);

  const events = eventsOf(stream, 0, Math.ceil(EVENTS_PER_BOX_SECOND * options.seconds));
  const prefix = `the first ${events.length} events`;
  // Writers that overlap wait for each other's locks on the same users and items.
  const { batch, rate } = await Pool.use(url, 1, (pool) => insert(pool, events));
  sheet.add(FIGURES.gorseInsert, rate, `${prefix}, ${batch} a request; stored but not learned`);

  const trainingMs = await train(url);
  const userIds = trainedUsers(events);
  await checkPersonalized(url, userIds);
  sheet.add(FIGURES.gorseTraining, trainingMs, `${prefix}; by default a round starts once an hour`);

  const requests = userIds.map((userId) => encodeRequest(`/api/recommend/${encodeURIComponent(userId)}`));
  const load = new Load(url, requests);
  const connections = await load.tune(options.seconds);
  const [sent, before] = [load.sent, await usageOfServer(url)];
  const rates: number[] = [];
  for (let round = 0; round < ROUNDS; round++) rates.push(await load.rate(connections, options.seconds / ROUNDS));
  const after = await usageOfServer(url);
  sheet.add(FIGURES.gorseLists, rates, `trained on ${prefix}, ${connections} connections`);
  const cost = (1e6 * (after.cpuSeconds - before.cpuSeconds)) / (load.sent - sent);
  sheet.add("Gorse CPU per request, µs", cost, "without a database server's");
}
