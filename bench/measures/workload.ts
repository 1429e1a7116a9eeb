import type { Context } from "../context.ts";
import { Deployment, splitInto } from "../harness/deployment.ts";
import type { Load } from "../harness/load.ts";
import type { Measure } from "../options.ts";
import { withFastify } from "../references/fastify.ts";
import { measureGorse } from "../references/gorse.ts";
import { measureRtrec } from "../references/rtrec.ts";
import { measureZincrby } from "../references/zincrby.ts";
import { liveTraffic, type Stream } from "../workloads.ts";
import { addMemory, measureIdle, measureReplicaStart } from "./footprint.ts";
import { measureFreshness } from "./freshness.ts";
import { measureLearning, measureLoneUpdater } from "./learning.ts";
import { listLoad, measureLatency, measureServing } from "./serving.ts";

const NEED_A_DEPLOYMENT: Measure[] = ["learning", "idle", "serving", "replica", "latency", "freshness", "scaling"];
/** A longer stream is not learned a second time, for a lone updater. */
const MOST_SCALING_EVENTS = 1_000_000;

/** Runs a measure if it was chosen. Its failure stops no other. */
export async function step({ options, sheet }: Context, name: Measure, task: () => Promise<void>): Promise<void> {
  if (options.measures.has(name)) await sheet.attempt(name, task);
}

/** If the reference is not chosen, or fails, Eddy is measured alone. */
async function serveBesideFastify(context: Context, eddy: Deployment, load: Load): Promise<void> {
  if (!context.options.measures.has("serving")) return;
  let served: Promise<void> | undefined;
  const serve = (reference?: () => Promise<void>): Promise<void> => {
    served ??= context.sheet.attempt("serving", () => measureServing(context, eddy, load, reference));
    return served;
  };
  await step(context, "fastify", () => withFastify(context, (round) => serve(() => step(context, "fastify", round))));
  await serve();
}

/** The measures that add events come last, so that the others see the stream as it is. */
async function measureEddy(context: Context, eddy: Deployment, stream: Stream): Promise<void> {
  await measureLearning(context, eddy, stream);
  try {
    await step(context, "idle", () => measureIdle(context, eddy));
    await step(context, "replica", () => measureReplicaStart(context, eddy));
    const load = await listLoad(eddy, stream);
    const traffic = liveTraffic(stream);
    await serveBesideFastify(context, eddy, load);
    await step(context, "latency", () => measureLatency(context, eddy, load, traffic));
    await step(context, "freshness", () => measureFreshness(context, eddy, traffic));
    await eddy.usage();
  } finally {
    addMemory(context, eddy);
  }
}

export function needsDeployment({ options }: Context): boolean {
  return NEED_A_DEPLOYMENT.some((name) => options.measures.has(name));
}

/** Eddy and then each reference, one at a time, so that each has all of the cores. */
export async function measureWorkload(context: Context, stream: Stream, gorseUrl: string | undefined): Promise<void> {
  const { python } = context.options;
  // Before and after, since the speed of a shared machine drifts.
  await step(context, "zincrby", () => measureZincrby(context, stream));
  if (needsDeployment(context)) {
    await context.sheet.attempt("Eddy", () =>
      Deployment.use(context, splitInto(2), (eddy) => measureEddy(context, eddy, stream)),
    );
  }
  if (stream.size <= MOST_SCALING_EVENTS) await step(context, "scaling", () => measureLoneUpdater(context, stream));
  await step(context, "zincrby", () => measureZincrby(context, stream));
  if (python) await step(context, "rtrec", () => measureRtrec(context, python, stream));
  if (gorseUrl) await step(context, "gorse", () => measureGorse(context, gorseUrl, stream));
}
