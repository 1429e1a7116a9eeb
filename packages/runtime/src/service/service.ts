import { type Logger, pino } from "pino";
import { collectDefaultMetrics, Registry } from "prom-client";
import type { LOG_LEVELS } from "../defaults.ts";
import type { Server } from "../http/index.ts";
import type { ConsumeOptions, Consumer, Log } from "../log/log.ts";
import type { Store } from "../store/store.ts";
import type { Deployment } from "./deployment.ts";

export type { Logger };

/** What a service is given. The services of one process share it. */
export interface ServiceContext extends Deployment {
  log: Log;
  store: Store;
  /** Not yet listening. */
  server: Server;
  registry: Registry;
  logger: Logger;
}

export interface Service {
  /** Why the service cannot do its job at present, if it cannot. */
  readonly trouble: string | undefined;
  /** What an operator should know, although the service does its job. */
  readonly notice?: string;
  /** Called once the server is listening. */
  start?(): Promise<void>;
  stop?(): Promise<void>;
}

type Shards = Pick<ServiceContext, "store" | "shards">;

/** For a topic with one partition for each shard. Nothing writes to a partition that was added to it. */
function forShards(topic: string, options: ConsumeOptions, { store, shards }: Shards): ConsumeOptions {
  const changed = `the partition count of ${topic} has changed: it must be ${shards}, one for each shard. See docs/faults.md`;
  return {
    ...options,
    notes: store,
    open: (partition) => (partition < shards ? options.open(partition) : Promise.reject(new Error(changed))),
  };
}

/** A service whose work is to read topics. With `owner`, each partition belongs to a shard in the store. */
export function consumingService(log: Log, topics: Record<string, ConsumeOptions>, owner?: Shards): Service {
  let consumers: Consumer[] | undefined;
  return {
    get trouble(): string | undefined {
      if (!consumers) return "starting";
      return owner?.store.trouble ?? log.trouble ?? consumers.find((consumer) => consumer.trouble)?.trouble;
    },
    get notice(): string | undefined {
      return consumers?.find((consumer) => consumer.notice)?.notice;
    },
    async start(): Promise<void> {
      consumers = await Promise.all(
        Object.entries(topics).map(([topic, options]) =>
          log.consume(topic, owner ? forShards(topic, options, owner) : options),
        ),
      );
    },
    async stop(): Promise<void> {
      await Promise.all((consumers ?? []).map((consumer) => consumer.stop()));
    },
  };
}

/** A value in the store that changes whenever a writer has waited. Readers that see it change catch up first. */
export const LAST_WAIT = "last-wait";

/** JSON lines on standard error. */
export function createLogger(level: (typeof LOG_LEVELS)[number]): Logger {
  return pino({ level, base: undefined, formatters: { level: (label) => ({ level: label }) } }, process.stderr);
}

export function createRegistry(): Registry {
  const register = new Registry();
  collectDefaultMetrics({ register, eventLoopMonitoringPrecision: 60_000 });
  // These would count the time between samples as lag, and samples close enough to tell would keep the process awake.
  for (const figure of ["min", "max", "mean", "stddev", "p50", "p90", "p99"]) {
    register.removeSingleMetric(`nodejs_eventloop_lag_${figure}_seconds`);
  }
  return register;
}
