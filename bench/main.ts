// Times the whole path on real Kafka and Redis, which it starts on loopback. See docs/performance.md.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { ShopEvent } from "@eddy/contracts";
import { Kafka, logLevel, Partitioners } from "kafkajs";
import { startBackends } from "../test/backends/index.ts";
import { Deployment } from "./deployment.ts";
import { measureFreshness, measureLearning, measureServing } from "./measures.ts";
import { generateZipf, readStream } from "./workloads.ts";

const { values: flags } = parseArgs({
  options: {
    /** A folder of stream files. */
    data: { type: "string" },
    /** The number of generated events. */
    zipf: { type: "string", default: "1000000" },
    updaters: { type: "string", default: "2" },
  },
});

const workloads = new Map<string, () => ShopEvent[]>();
for (const name of flags.data ? readdirSync(flags.data) : []) {
  if (name.endsWith(".csv.gz")) workloads.set(name, () => readStream(join(flags.data as string, name)));
}
if (Number(flags.zipf) > 0) workloads.set("Zipf", () => generateZipf(Number(flags.zipf), 1));

const backends = await startBackends();
const kafka = new Kafka({ brokers: [backends.kafka], logLevel: logLevel.ERROR });
const producer = kafka.producer({ createPartitioner: Partitioners.DefaultPartitioner });
await producer.connect();

for (const [workload, load] of workloads) {
  const events = load();
  const eddy = new Deployment(backends);
  await eddy.start(Number(flags.updaters));
  const eventsPerSecond = Math.round(await measureLearning(producer, eddy, events));
  const cpuSeconds = await eddy.metric("process_cpu_seconds_total");
  const bytes = await eddy.metric("process_resident_memory_bytes");
  const delays = (await measureFreshness(producer, eddy)).map(Math.round).sort((a, b) => a - b);
  const listsPerSecond = Math.round(await measureServing(eddy, events));
  await eddy.stop();

  const freshnessMs = { median: delays[delays.length >> 1], worst: delays.at(-1) };
  const processes = [...cpuSeconds].map(
    ([name, seconds]) => `${name}: ${seconds.toFixed(1)} s, ${Math.round(Number(bytes.get(name)) / 2 ** 20)} MiB`,
  );
  console.log(
    JSON.stringify({ workload, events: events.length, eventsPerSecond, freshnessMs, listsPerSecond, processes }),
  );
}

await producer.disconnect();
await backends.stop();
