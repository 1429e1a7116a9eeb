import { range } from "d3-array";
import type { Context } from "../context.ts";
import { encodeRequest } from "../harness/connection.ts";
import { withRedis } from "../harness/deployment.ts";
import { Load } from "../harness/load.ts";
import { Program } from "../harness/program.ts";
import { STEADY_RATE } from "../measures/serving.ts";
import { addDelays } from "../report/details.ts";
import { FIGURES } from "../report/figures.ts";
import { itemIdOf, userIdOf } from "../workloads.ts";

const USERS = 10_000;

/** Its latency is the floor that the load generator and the machine set. */
export async function measureFastify({ sheet, options }: Context): Promise<void> {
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
      sheet.add(FIGURES.fastify, await load.rates(connections, seconds), `${connections} connections`);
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
