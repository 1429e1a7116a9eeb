import type { List } from "@eddy/contracts";
import type { Context } from "../context.ts";
import { call, encodeRequest } from "../harness/connection.ts";
import type { Deployment } from "../harness/deployment.ts";
import { Load, ROUNDS } from "../harness/load.ts";
import { addCost, addDelays } from "../report/details.ts";
import { FIGURES } from "../report/figures.ts";
import { type Stream, sampleUsers } from "../workloads.ts";

/** More than one load gets through, so that no user is asked for twice where the stream has enough. */
const USERS = 200_000;
/** Requests and events a second, while latency is measured. */
export const STEADY_RATE = 2000;
const LATENCY_ROUNDS = 3;

/** Default lists of ten, for each user in turn. */
export async function listLoad(eddy: Deployment, stream: Stream): Promise<Load> {
  const paths = sampleUsers(stream, USERS).map((userId) => `/v1/recommendations?${new URLSearchParams({ userId })}`);
  const { items, degraded } = await call<List>(eddy.url + paths[0]);
  if (degraded || !items.some(({ source }) => source === "hybrid")) throw new Error("lists do not come from hybrid");
  return new Load(
    eddy.url,
    paths.map((path) => encodeRequest(path)),
  );
}

/** Each round is followed by one of the reference, so that both meet the machine at the same speed. */
export async function measureServing(
  { sheet, options }: Context,
  eddy: Deployment,
  load: Load,
  reference?: () => Promise<void>,
): Promise<void> {
  const connections = await load.tune(options.seconds);
  for (let round = 0; round < ROUNDS; round++) {
    const before = load.sent;
    const cost = await eddy.costOf(async () => {
      sheet.add(FIGURES.lists, await load.rate(connections, options.seconds / ROUNDS), `${connections} connections`);
    });
    addCost(sheet, FIGURES.requestCost, cost, load.sent - before);
    await reference?.();
  }
}

/** The latencies of requests at a rate, while events arrive at `STEADY_RATE`. */
export async function underTraffic(
  eddy: Deployment,
  load: Load,
  traffic: () => string,
  requestsPerSecond: number,
  seconds: number,
): Promise<number[]> {
  const sendEvents = eddy.feed.prepare(traffic, STEADY_RATE, seconds);
  const [latencies] = await Promise.all([load.latencies(requestsPerSecond, seconds), sendEvents()]);
  return latencies;
}

export async function measureLatency(
  { sheet, options }: Context,
  eddy: Deployment,
  load: Load,
  traffic: () => string,
): Promise<void> {
  // The broker's compiler, and V8's, take this long over the paths of small batches.
  await underTraffic(eddy, load, traffic, STEADY_RATE, 3 * options.seconds);
  for (let round = 0; round < LATENCY_ROUNDS; round++) {
    const cost = await eddy.costOf(async () => {
      addDelays(sheet, FIGURES.latency, await underTraffic(eddy, load, traffic, STEADY_RATE, options.seconds));
    });
    addCost(sheet, "CPU per request and event under that load, µs", cost, STEADY_RATE * options.seconds);
  }
  await eddy.caughtUp();
}
