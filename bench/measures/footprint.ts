import { max, sum } from "d3-array";
import type { Context } from "../context.ts";
import { type Deployment, startService } from "../harness/deployment.ts";
import { scratchFolder } from "../harness/program.ts";
import { sleep } from "../harness/time.ts";
import { REDIS } from "../harness/usage.ts";
import { FIGURES } from "../report/figures.ts";

const STARTS = 3;
/** Long enough that the read of `/metrics`, which tells the usage, is a small part of it. */
const IDLE_SECONDS = 30;

/** From the start of the process to a 200 from `/readyz`. */
async function measureStarts(context: Context, figure: string, args: () => string[], name: string): Promise<void> {
  for (let start = 0; start < STARTS; start++) {
    const started = performance.now();
    const { program } = await startService(context, args(), name);
    context.sheet.add(figure, (performance.now() - started) / 1000);
    await program.stop();
  }
}

export function measureEmptyStart(context: Context): Promise<void> {
  return measureStarts(context, FIGURES.serveReady, () => ["serve", "--data", scratchFolder()], "serve");
}

export function measureReplicaStart(context: Context, eddy: Deployment): Promise<void> {
  return measureStarts(context, FIGURES.replicaReady, () => ["query", ...eddy.flags], "replica");
}

export async function measureIdle({ sheet }: Context, eddy: Deployment): Promise<void> {
  // The garbage collector tidies up for some seconds after a load.
  await sleep(IDLE_SECONDS);
  const { parts } = await eddy.costOf(() => sleep(IDLE_SECONDS));
  const own = sum(parts, ([name, cpuSeconds]) => (name === REDIS ? 0 : cpuSeconds));
  sheet.add(FIGURES.idle, (100 * own) / IDLE_SECONDS, "all of Eddy's processes");
  for (const [name, cpuSeconds] of parts) sheet.add(`${FIGURES.idle}: ${name}`, (100 * cpuSeconds) / IDLE_SECONDS);
}

export function addMemory({ sheet }: Context, { peaks }: Deployment): void {
  const own = [...peaks].filter(([name]) => name !== REDIS);
  sheet.add(FIGURES.redisMemory, peaks.get(REDIS) as number);
  sheet.add(FIGURES.processMemory, max(own, ([, megabytes]) => megabytes) as number);
  for (const [name, megabytes] of own) sheet.add(`memory, MB: ${name}`, megabytes);
}
