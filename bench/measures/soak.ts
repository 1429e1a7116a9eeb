import { quantile } from "d3-array";
import type { Context } from "../context.ts";
import { Deployment, splitInto } from "../harness/deployment.ts";
import { liveTraffic, type Stream } from "../workloads.ts";
import { learn } from "./learning.ts";
import { listLoad, underTraffic } from "./serving.ts";

const SAMPLES = 30;
const REQUESTS_PER_SECOND = 500;

/** Steady events and requests among the stream's own users and items, with the memory of each process over time. */
export async function soak(context: Context, stream: Stream, minutes: number): Promise<void> {
  await Deployment.use(context, splitInto(2), async (eddy) => {
    await learn(eddy, stream);
    const load = await listLoad(eddy, stream);
    const traffic = liveTraffic(stream);
    const started = performance.now();
    for (let sample = 0; sample < SAMPLES; sample++) {
      const latencies = await underTraffic(eddy, load, traffic, REQUESTS_PER_SECOND, (60 * minutes) / SAMPLES);
      const memory = [...(await eddy.usage())].map(([name, { megabytes }]) => [`${name}, MB`, megabytes]);
      context.sheet.sample({
        minute: (performance.now() - started) / 60_000,
        ...Object.fromEntries(memory),
        "p99, ms": quantile(latencies, 0.99),
        lag: (await eddy.status()).lag,
      });
    }
  });
}
