import kafkajs, { type Admin } from "kafkajs";
import { type Broker, startKafkaCluster } from "../backends/kafka-cluster.ts";
import { startRedisCluster } from "../backends/redis-cluster.ts";
import { type RedisNode, startRedisNode } from "../backends/redis-node.ts";
import { Api } from "../support/api.ts";
import { Eddy, eventually } from "../support/eddy.ts";

export const SHARDS = 3;

export type Role = "ingest" | "updater" | "query";
export type Service = Api & { eddy: Eddy };

export interface RigOptions {
  redis: "server" | "cluster";
  brokers: number;
  /** The built command, if not the usual one. */
  program?: string;
}

/** A Kafka, a Redis and Eddy's services, all of its own and all on loopback. */
export class Rig {
  /** The processes that should be answering. */
  readonly services: Record<Role, Service[]> = { ingest: [], updater: [], query: [] };
  brokers: Broker[] = [];
  redis: RedisNode[] = [];
  readonly #spawned = new Map<Eddy, Role>();

  constructor(readonly options: RigOptions) {}

  get query(): Service {
    return this.services.query[0];
  }

  /** The last lines that each running process has logged. */
  get logs(): string {
    return [...this.#spawned].map(([{ stderr }, role]) => `${role}:\n${stderr.slice(-3000)}`).join("\n");
  }

  async open(): Promise<void> {
    this.redis = this.options.redis === "cluster" ? await startRedisCluster(1) : [await startRedisNode()];
    this.brokers = await startKafkaCluster(this.options.brokers);
    await Promise.all((["ingest", "updater", "query"] as const).map((role) => this.start(role)));
  }

  async start(role: Role): Promise<Service> {
    const kafka = this.brokers.map(({ address }) => address).join();
    const redis = `redis://127.0.0.1:${this.redis[0].port}`;
    const flags = ["--kafka", kafka, "--redis", redis, "--shards", String(SHARDS), "--port", "0"];
    const eddy = new Eddy([role, ...flags], {}, this.options.program);
    this.#spawned.set(eddy, role);
    const service = Object.assign(new Api(await eddy.prints(/http:\S+(?=\n)/)), { eddy });
    if (role === "query") await service.ready();
    this.services[role].push(service);
    return service;
  }

  /** Ends the oldest process of a role, and gives its exit code. */
  end(role: Role, signal: NodeJS.Signals): Promise<number | null> {
    const { eddy } = this.services[role].shift() as Service;
    this.#spawned.delete(eddy);
    return eddy.end(signal);
  }

  /** A new client, since kafkajs may keep a broken view of a cluster that has had a fault. */
  kafka() {
    const brokers = this.brokers.map(({ address }) => address);
    const retry = { retries: brokers.length - 1, initialRetryTime: 20 };
    return new kafkajs.Kafka({ brokers, retry, requestTimeout: 5000, logLevel: kafkajs.logLevel.NOTHING });
  }

  /** Repeats the task until it succeeds. */
  async withAdmin<T>(task: (admin: Admin) => Promise<T>): Promise<T> {
    const admin = this.kafka().admin();
    return eventually(async () => {
      await admin.connect();
      await admin.describeCluster();
      return task(admin);
    }).finally(() => admin.disconnect());
  }

  async close(): Promise<void> {
    await Promise.all([...this.#spawned.keys()].map((eddy) => eddy.end("SIGKILL")));
    await Promise.all([...this.redis, ...this.brokers.map(({ server }) => server)].map((each) => each.stop()));
  }
}
