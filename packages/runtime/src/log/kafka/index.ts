import { OperatorError } from "@eddy/contracts";
import type { ConsumeOptions, Consumer, Entry, Log } from "../log.ts";
import type { KafkaOptions } from "./client.ts";
import { registerCodecs } from "./codecs.ts";
import { reasonOf } from "./errors.ts";
import { GroupConsumer } from "./group-consumer.ts";
import { Link } from "./link.ts";
import { succeedsWithin } from "./timing.ts";
import { TopicAdmin } from "./topic-admin.ts";
import { TopicWriter } from "./topic-writer.ts";

export type { KafkaOptions };

const CONNECT_MS = 5_000;
const DRAIN_MS = 3_000;

/** Rejects with an `OperatorError` if no broker answers. Once open, the log outlasts any outage. */
export async function openKafkaLog(options: KafkaOptions): Promise<Log> {
  registerCodecs();
  const probe = new Link(options, (kafka) => kafka.admin());
  try {
    await probe.use(CONNECT_MS, (admin) => admin.describeCluster());
  } catch (error) {
    throw new OperatorError(`Cannot reach Kafka at ${options.brokers.join(", ")}: ${reasonOf(error)}`);
  } finally {
    probe.close();
  }
  return new KafkaLog(options);
}

class KafkaLog implements Log {
  readonly #options: KafkaOptions;
  readonly #admins = new Map<string, TopicAdmin>();
  readonly #writers = new Map<string, TopicWriter>();
  readonly #consumers: Consumer[] = [];
  #closing: Promise<void> | undefined;
  #closed = false;

  constructor(options: KafkaOptions) {
    this.#options = options;
  }

  get trouble(): string | undefined {
    return [...this.#writers.values()].find((writer) => writer.trouble)?.trouble;
  }

  async ensure(topic: string, partitions: number): Promise<number> {
    return this.#admin(topic).ensure(partitions);
  }

  async append(topic: string, partition: number, entries: readonly Entry[]): Promise<number> {
    return this.#writer(topic).append(partition, entries);
  }

  async ends(topic: string): Promise<number[]> {
    return (await this.#admin(topic).bounds()).map(({ end }) => end);
  }

  async progress(topic: string): Promise<number[]> {
    const admin = this.#admin(topic);
    const [bounds, saved] = await Promise.all([admin.bounds(), admin.saved()]);
    return bounds.map(({ earliest }, partition) => Math.max(earliest, saved.get(partition) ?? 0));
  }

  async consume(topic: string, options: ConsumeOptions): Promise<Consumer> {
    if (this.#closing) throw new Error("The log is closed");
    const consumer = new GroupConsumer({
      ...this.#options,
      topic,
      admin: this.#admin(topic),
      batchBytes: options.batchBytes,
      open: (partition) => options.open(partition),
    });
    this.#consumers.push(consumer);
    return consumer;
  }

  close(): Promise<void> {
    this.#closing ??= this.#close();
    return this.#closing;
  }

  async #close(): Promise<void> {
    // Readers may be waiting on appends, which never end while Kafka is down. Closing the writers frees them.
    const stopped = Promise.all(this.#consumers.map((consumer) => consumer.stop()));
    const drained = stopped.then(() => Promise.all([...this.#writers.values()].map((writer) => writer.idle())));
    await succeedsWithin(DRAIN_MS, drained);
    this.#closed = true;
    for (const each of [...this.#writers.values(), ...this.#admins.values()]) each.close();
    await stopped;
  }

  #admin(topic: string): TopicAdmin {
    return this.#perTopic(this.#admins, topic, TopicAdmin);
  }

  #writer(topic: string): TopicWriter {
    return this.#perTopic(this.#writers, topic, TopicWriter);
  }

  #perTopic<T>(known: Map<string, T>, topic: string, Kind: new (topic: string, options: KafkaOptions) => T): T {
    if (this.#closed) throw new Error("The log is closed");
    const found = known.get(topic) ?? new Kind(topic, this.#options);
    known.set(topic, found);
    return found;
  }
}
