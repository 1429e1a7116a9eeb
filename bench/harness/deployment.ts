import { randomUUID } from "node:crypto";
import type { Status } from "@eddy/contracts";
import type { ReadFields } from "@eddy/engine";
import { range, sum } from "d3-array";
import { Redis } from "ioredis";
import { Kafka, logLevel } from "kafkajs";
import { Keys } from "../../packages/runtime/src/store/redis/keys.ts";
import { startRedis } from "../../test/backends/index.ts";
import type { Context } from "../context.ts";
import { call } from "./connection.ts";
import { Feed } from "./feed.ts";
import { eddy, type Program } from "./program.ts";
import { until } from "./time.ts";
import { REDIS, surroundings, type Usage, usageOfRedis } from "./usage.ts";

export interface Service {
  program: Program;
  url: string;
}

/** CPU seconds that some work took. */
export interface Cost {
  /** Of each of Eddy's processes, and of Redis. */
  parts: Map<string, number>;
  /** Of the load generator, and of all else. */
  others: Map<string, number>;
}

/** Resolves once the service is ready. */
export async function startService(context: Context, args: readonly string[], name?: string): Promise<Service> {
  const program = eddy(context, [...args, "--port", "0"], name);
  try {
    const url = await program.url();
    await until(`${program.name} to be ready`, async () => (await fetch(`${url}/readyz`)).ok, { leastMs: 10 });
    return { program, url };
  } catch (error) {
    await program.stop();
    throw error;
  }
}

export async function withRedis<T>(task: (url: string, client: Redis) => Promise<T>): Promise<T> {
  const server = await startRedis();
  const client = new Redis(server.address);
  try {
    return await task(server.address, client);
  } finally {
    client.disconnect();
    await server.stop();
  }
}

export function splitInto(updaters: number): string[] {
  return ["ingest", ...range(updaters).map((k) => `updater ${k + 1}`), "query"];
}

/** Processes of the built command, with a namespace and a Redis of their own. */
export class Deployment {
  readonly namespace = `bench-${randomUUID().slice(0, 8)}`;
  readonly feed: Feed;
  /** The most resident memory that `usage` has seen, in MB. */
  readonly peaks = new Map<string, number>();
  readonly #kafka: Kafka;
  readonly #services = new Map<string, Service>();

  /** Each name is a command, perhaps with a number, as in `updater 2`. The last one answers queries. */
  static async use(
    context: Context,
    names: readonly string[],
    task: (eddy: Deployment) => Promise<void>,
  ): Promise<void> {
    const broker = await context.kafka();
    await withRedis(async (redisUrl, redis) => {
      const deployment = new Deployment(context, names, broker, redisUrl, redis);
      try {
        await deployment.#start();
        await task(deployment);
      } finally {
        await deployment.feed.close();
        await Promise.all([...deployment.#services.values()].map(({ program }) => program.stop()));
      }
    });
  }

  private constructor(
    private readonly context: Context,
    private readonly names: readonly string[],
    private readonly broker: string,
    private readonly redisUrl: string,
    readonly redis: Redis,
  ) {
    this.#kafka = new Kafka({ brokers: [broker], logLevel: logLevel.NOTHING });
    this.feed = new Feed(this.#kafka, `${this.namespace}.events`);
  }

  get flags(): string[] {
    return ["--kafka", this.broker, "--redis", this.redisUrl, "--namespace", this.namespace];
  }

  get url(): string {
    return (this.#services.get(this.names[this.names.length - 1]) as Service).url;
  }

  /** Reads a shard straight from Redis. */
  readerOf(shard: string): ReadFields {
    const keys = new Keys(this.namespace);
    return async (table, fields) =>
      (await this.redis.hmgetBuffer(keys.table(shard, table), ...fields)).map((value) => value ?? undefined);
  }

  status(): Promise<Status> {
    return call(`${this.url}/v1/status`);
  }

  checkAlive(): void {
    for (const { program } of this.#services.values()) program.checkAlive();
  }

  /** Resolves once all that was sent is visible. */
  async caughtUp(): Promise<Status> {
    let status: Status | undefined;
    const isCaughtUp = async (): Promise<boolean> => {
      this.checkAlive();
      // Under full load, Kafka may be too slow for one look.
      status = await this.status().catch(() => undefined);
      return status?.lag === 0;
    };
    await until("a lag of 0", isCaughtUp, { patienceSeconds: 3600 });
    return status as Status;
  }

  async usage(): Promise<Map<string, Usage>> {
    const usage = new Map<string, Usage>();
    for (const [name, { program }] of this.#services) usage.set(name, program.usage());
    usage.set(REDIS, await usageOfRedis(this.redis));
    for (const [name, { megabytes }] of usage) this.peaks.set(name, Math.max(megabytes, this.peaks.get(name) ?? 0));
    return usage;
  }

  /** Of Eddy's processes, so far. */
  cpuSeconds(): number {
    return sum(this.#services.values(), ({ program }) => program.usage().cpuSeconds);
  }

  async costOf(task: () => Promise<unknown>): Promise<Cost> {
    const [before, from] = [await this.usage(), surroundings()];
    await task();
    const [after, to] = [await this.usage(), surroundings()];
    const parts = new Map(
      [...after].map(([name, { cpuSeconds }]) => [name, cpuSeconds - (before.get(name) as Usage).cpuSeconds]),
    );
    const generator = to.generator - from.generator;
    const rest = to.machine - from.machine - generator - sum(parts.values());
    return { parts, others: new Map(Object.entries({ "load generator": generator, "Kafka and all else": rest })) };
  }

  async #start(): Promise<void> {
    for (const name of this.names) {
      this.#services.set(name, await startService(this.context, [name.split(" ")[0], ...this.flags], name));
    }
    await this.feed.connect();
    // Until the groups have settled, one updater may own every shard.
    const updaters = this.names.filter((name) => /^(updater|serve)/.test(name)).length;
    const admin = this.#kafka.admin();
    await admin.connect();
    await until("the updaters to share the shards", async () => {
      const { groups } = await admin.describeGroups([`${this.namespace}.interactions`, `${this.namespace}.deltas`]);
      return groups.every(({ state, members }) => state === "Stable" && members.length === updaters);
    }).finally(() => admin.disconnect());
  }
}
