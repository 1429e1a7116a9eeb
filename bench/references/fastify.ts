import { range } from "d3-array";
import type { Context } from "../context.ts";
import { encodeRequest } from "../harness/connection.ts";
import { withRedis } from "../harness/deployment.ts";
import { Load, ROUNDS } from "../harness/load.ts";
import { Program } from "../harness/program.ts";
import { STEADY_RATE } from "../measures/serving.ts";
import { addDelays } from "../report/details.ts";
import { FIGURES } from "../report/figures.ts";
import { itemIdOf, userIdOf } from "../workloads.ts";

const USERS = 10_000;

/** Runs `task` while the server is up and warm. The task is given a function that times one round. */
export async function withFastify(
  { sheet, options }: Context,
  task: (round: () => Promise<void>) => Promise<void>,
): Promise<void> {
  const userIds = range(USERS).map(userIdOf);
  const items = range(10).map((k) => ({ itemId: itemIdOf(k), score: 1 / (k + 1), source: "stored" }));
  await withRedis(async (redisUrl, redis) => {
    await redis.mset(new Map(userIds.map((userId) => [userId, JSON.stringify({ items })])));
    const script = "bench/references/fastify-server.ts";
    const server = new Program("Fastify", [process.execPath, "--import", "tsx", script, redisUrl]);
    try {
      const requests = userIds.map((userId) => encodeRequest(`/list?userId=${userId}`));
      const load = new Load(await server.url(), requests);
      // It is quick enough to show its speed in half of the time.
      const seconds = options.seconds / 2;
      const connections = await load.tune(seconds);
      await task(async () => {
        sheet.add(FIGURES.fastify, await load.rate(connections, seconds / ROUNDS), `${connections} connections`);
      });
      // This is the floor that the load generator and the machine set.
      addDelays(
        sheet,
        "p99 latency of Fastify at 2,000 requests/s, ms",
        await load.latencies(STEADY_RATE, seconds / 2),
      );
    } finally {
      await server.stop();
    }
  });
}
