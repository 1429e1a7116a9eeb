import { max } from "d3-array";
import type { Context } from "../context.ts";
import { type Deployment, startService } from "../harness/deployment.ts";
import { scratchFolder } from "../harness/program.ts";
import { sleep } from "../harness/time.ts";
import { REDIS } from "../harness/usage.ts";
import { FIGURES } from "../report/figures.ts";

const STARTS = 3;
const IDLE = { rounds: 5, seconds: 10 };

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

/** In rounds, since each process collects its garbage once at some time after a load. */
export async function measureIdle({ sheet }: Context, eddy: Deployment): Promise<void> {
  await sleep(IDLE.seconds);
  const shares: number[] = [];
  for (let round = 0; round < IDLE.rounds; round++) {
    const before = eddy.cpuSeconds();
    await sleep(IDLE.seconds);
    shares.push((100 * (eddy.cpuSeconds() - before)) / IDLE.seconds);
  }
  sheet.add(FIGURES.idle, shares, "all of Eddy's processes");
}

export function addMemory({ sheet }: Context, { peaks }: Deployment): void {
  const own = [...peaks].filter(([name]) => name !== REDIS);
  sheet.add(FIGURES.redisMemory, peaks.get(REDIS) as number);
  sheet.add(FIGURES.processMemory, max(own, ([, megabytes]) => megabytes) as number);
  for (const [name, megabytes] of own) sheet.add(`memory, MB: ${name}`, megabytes);
}
