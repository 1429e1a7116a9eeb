import { type Server, startKafka } from "../test/backends/index.ts";
import type { Context } from "./context.ts";
import { Deployment, splitInto } from "./harness/deployment.ts";
import { learn } from "./measures/learning.ts";
import { STEADY_RATE } from "./measures/serving.ts";
import { generateZipf, liveTraffic } from "./workloads.ts";

// A broker in use has long been compiled. A new one spends a sixth of two cores on that for some five minutes of traffic,
// at Eddy's expense alone. So this one compiles sooner, and has traffic before anything is measured.
const COMPILING_SOON = "-XX:CompileThresholdScaling=0.1";
const WARMING = { events: 100_000, loads: 9 };

export function startBroker(): Promise<Server> {
  return startKafka(undefined, [COMPILING_SOON]);
}

export async function warmBroker(context: Context): Promise<void> {
  const stream = generateZipf(WARMING.events);
  await Deployment.use(context, splitInto(2), async (eddy) => {
    await learn(eddy, stream);
    await eddy.feed.prepare(liveTraffic(stream), STEADY_RATE, WARMING.loads * context.options.seconds)();
  });
}
