import type { List, ShopEvent } from "@eddy/contracts";
import autocannon from "autocannon";
import type { Producer } from "kafkajs";
import { type Deployment, until } from "./deployment.ts";

const EVENTS_PER_SEND = 4000;
const FRESHNESS_PROBES = 30;
const SERVING_SECONDS = 10;

function publish(producer: Producer, { namespace }: Deployment, events: readonly ShopEvent[]): Promise<unknown> {
  const messages = events.map((event) => ({ value: JSON.stringify(event) }));
  return producer.send({ topic: `${namespace}.events`, messages });
}

/** Events a second, from the first send to a lag of 0 on the query service. */
export async function measureLearning(
  producer: Producer,
  eddy: Deployment,
  events: readonly ShopEvent[],
): Promise<number> {
  const started = performance.now();
  for (let at = 0; at < events.length; at += EVENTS_PER_SEND) {
    await publish(producer, eddy, events.slice(at, at + EVENTS_PER_SEND));
  }
  await until(async () => (await eddy.status()).lag === 0);
  const seconds = (performance.now() - started) / 1000;
  const { applied } = (await eddy.status()).events;
  if (applied !== events.length) throw new Error(`${applied} of ${events.length} events were applied`);
  return events.length / seconds;
}

/** Milliseconds from sending two clicks on new items to the second being the first one's most similar item. */
export async function measureFreshness(producer: Producer, eddy: Deployment): Promise<number[]> {
  const delays: number[] = [];
  for (let probe = 0; probe < FRESHNESS_PROBES; probe++) {
    const [userId, ...itemIds] = ["user", "first", "second"].map((name) => `probe-${probe}-${name}`);
    const started = performance.now();
    await publish(
      producer,
      eddy,
      itemIds.map((itemId) => ({ userId, itemId, type: "click" })),
    );
    await until(async () => {
      const answer = await fetch(`${eddy.queryUrl}/v1/similar-items?n=1&model=item-knn&itemId=${itemIds[0]}`);
      return ((await answer.json()) as List).items[0]?.itemId === itemIds[1];
    }, 2);
    delays.push(performance.now() - started);
  }
  return delays;
}

/** Default lists of ten a second, for each user in turn, over 16 connections. */
export async function measureServing(eddy: Deployment, events: readonly ShopEvent[]): Promise<number> {
  const paths = [...new Set(events.map(({ userId }) => userId))].map(
    (userId) => `/v1/recommendations?${new URLSearchParams({ userId })}`,
  );
  let next = 0;
  const result = await autocannon({
    url: eddy.queryUrl,
    connections: 16,
    duration: SERVING_SECONDS,
    requests: [{ setupRequest: (request) => ({ ...request, path: paths[next++ % paths.length] }) }],
  });
  if (result.non2xx + result.errors > 0) throw new Error("some requests failed");
  return result.requests.average;
}
