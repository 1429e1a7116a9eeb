// Times Eddy and its references side by side, on servers that it starts on loopback. See docs/performance.md.
import { basename } from "node:path";
import type { Server } from "../test/backends/index.ts";
import { startBroker, warmBroker } from "./broker.ts";
import type { Context } from "./context.ts";
import { measureEmptyStart } from "./measures/footprint.ts";
import { measureRatings } from "./measures/ratings.ts";
import { soak } from "./measures/soak.ts";
import { measureWorkload, needsDeployment, step } from "./measures/workload.ts";
import { readOptions } from "./options.ts";
import { toMarkdown } from "./report/markdown.ts";
import { Results } from "./report/results.ts";
import { BACKENDS, measureOffline, measureWide } from "./wide/run.ts";
import { createShop } from "./wide/shop.ts";
import { listWorkloads } from "./workloads.ts";

// Exiting ends the child processes, which a signal's default action would leave running.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

const options = readOptions(process.argv.slice(2));
const workloads = listWorkloads(options.data, options.zipf);
const results = new Results(options.out, options.zipf);
let broker: Promise<Server> | undefined;

function contextFor(name: string): Context {
  const kafka = async (): Promise<string> => {
    broker ??= startBroker();
    return (await broker).address;
  };
  return { options, sheet: results.sheet(name), kafka };
}

async function measureTargets(repeat: number): Promise<void> {
  const empty = contextFor("empty");
  await step(empty, "start", () => measureEmptyStart(empty));
  const { ratings } = options;
  if (ratings) {
    const context = contextFor(basename(ratings));
    await step(context, "ratings", () => measureRatings(context, ratings));
  }
  if (repeat === 0 && workloads.length > 0 && needsDeployment(empty))
    await empty.sheet.attempt("warming", () => warmBroker(empty));
  for (const [k, { name, load }] of workloads.entries()) {
    const context = contextFor(name);
    // A Gorse can be filled once.
    const gorseUrl = repeat === 0 ? options.gorse[k] : undefined;
    await context.sheet.attempt("reading", async () => measureWorkload(context, load(), gorseUrl));
  }
}

async function goWide(): Promise<void> {
  for (const items of options.catalogues) {
    const shop = await createShop(items);
    const size = `${items.toLocaleString("en")} items`;
    await measureOffline(contextFor(`no server, ${size}`), shop);
    for (const backend of BACKENDS) {
      const context = contextFor(`${backend}, ${size}`);
      await context.sheet.attempt("wide", () => measureWide(context, shop, backend));
    }
  }
}

const { soakMinutes } = options;
if (soakMinutes) {
  if (workloads.length === 0) throw new Error("--soak needs a workload");
  const context = contextFor(workloads[0].name);
  await context.sheet.attempt("soak", async () => soak(context, workloads[0].load(), soakMinutes));
} else {
  for (let repeat = 0; repeat < options.repeats; repeat++) await measureTargets(repeat);
  if (options.measures.has("wide")) await goWide();
}

console.log(toMarkdown(results.report));
console.error(`The results are in ${options.out}`);
process.exitCode = results.report.failures.length > 0 ? 1 : 0;
await (await broker)?.stop();
