import type { List } from "@eddy/contracts";
import { range } from "d3-array";
import type { Context } from "../context.ts";
import { encodeRequest, Pool } from "../harness/connection.ts";
import type { Deployment } from "../harness/deployment.ts";
import { atRate, sleep, until } from "../harness/time.ts";
import { addDelays } from "../report/details.ts";
import { FIGURES } from "../report/figures.ts";

const EVENTS_PER_SECOND = 5000;
/** Out of step with Eddy's timers and with the other traffic. */
const PROBES_PER_SECOND = 23;
const LOOKING = { leastMs: 10, slack: 0.1, patienceSeconds: 60 };
/** So that slow probes, which each keep looking, cannot become a load of their own. */
const CONNECTIONS = 2;

const click = (userId: string, itemId: string): string => JSON.stringify({ userId, itemId, type: "click" });

/**
 * In each probe, two users have clicked one item that nobody else has. Then one clicks a second, and the clock runs
 * until that heads the other's list. `item-knn` is asked, since only its answer is certain.
 */
export async function measureFreshness(
  { sheet, options: { seconds } }: Context,
  eddy: Deployment,
  traffic: () => string,
): Promise<void> {
  const probes = range(PROBES_PER_SECOND * seconds).map((probe) => {
    const [writer, reader, shared, next] = ["writer", "reader", "shared", "next"].map((name) => `${name}-${probe}`);
    return {
      before: [click(writer, shared), click(reader, shared)],
      event: click(writer, next),
      request: encodeRequest(`/v1/recommendations?userId=${reader}&model=item-knn&n=1&explore=0`),
      next,
    };
  });
  await eddy.feed.send(probes.flatMap(({ before }) => before));
  await eddy.caughtUp();

  // Traffic starts before the probes and outlasts them, since a silence would make Eddy publish everything.
  const margin = seconds / 5;
  const sendEvents = eddy.feed.prepare(traffic, EVENTS_PER_SECOND, seconds + 2 * margin);
  const delays: number[] = [];
  await Pool.use(eddy.url, CONNECTIONS, (pool) => {
    const probe = async (turn: number, dueAt: number): Promise<void> => {
      const { event, request, next } = probes[turn];
      await eddy.feed.send([event]);
      const shows = async (): Promise<boolean> => {
        const [top] = (JSON.parse(String(await pool.send(request))) as List).items;
        return top?.itemId === next && top.source === "item-knn";
      };
      await until("an event to show", shows, LOOKING);
      delays.push(performance.now() - dueAt);
    };
    return Promise.all([sendEvents(), sleep(margin).then(() => atRate(PROBES_PER_SECOND, seconds, probe))]);
  });
  addDelays(sheet, FIGURES.freshness, delays);
}
