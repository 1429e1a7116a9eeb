import type { ConsumeOptions, Consumer, Entry, Group, Log, Retention, StoredEntry } from "../log.ts";
import type { KafkaOptions } from "./client.ts";
import { registerCodecs } from "./codecs.ts";
import { GroupConsumer } from "./group-consumer.ts";
import { probe } from "./probe.ts";
import { succeedsWithin } from "./timing.ts";
import { TopicAdmin } from "./topic-admin.ts";
import { TopicReader } from "./topic-reader.ts";
import { TopicWriter } from "./topic-writer.ts";

export type { KafkaOptions };

const DRAIN_MS = 3_000;

/** Rejects with an `OperatorError` if no broker lets us in. Once open, the log outlasts any outage. */
export async function openKafkaLog(options: KafkaOptions): Promise<Log> {
  registerCodecs();
  await probe(options);
  return new KafkaLog(options);
}

class KafkaLog implements Log {
  readonly #options: KafkaOptions;
  readonly #admins = new Map<string, TopicAdmin>();
  readonly #readers = new Map<string, TopicReader>();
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

  async ensure(topic: string, partitions: number, retention?: Retention): Promise<number> {
    return this.#admin(topic).ensure(partitions, retention);
  }

  async append(topic: string, partition: number, entries: readonly Entry[]): Promise<number> {
    return this.#writer(topic).append(partition, entries);
  }

  async ends(topic: string): Promise<number[]> {
    return (await this.#admin(topic).bounds()).map(({ end }) => end);
  }

  async progress(topic: string, group?: Group): Promise<number[]> {
    const admin = this.#admin(topic, group);
    const [bounds, saved] = await Promise.all([admin.bounds(), admin.saved()]);
    return bounds.map(({ earliest }, partition) => Math.max(earliest, saved.get(partition) ?? 0));
  }

  async idOf(topic: string): Promise<string> {
    return this.#admin(topic).topicId.read();
  }

  async offsetsAt(topic: string, time: number): Promise<number[]> {
    return this.#admin(topic).offsetsAt(time);
  }

  async read(topic: string, partition: number, from: number, bytes: number): Promise<StoredEntry[]> {
    const { earliest, end } = (await this.#admin(topic).bounds())[partition];
    const start = Math.max(from, earliest);
    if (start >= end) return [];
    return this.#once(this.#readers, topic, () => new TopicReader(topic, this.#options)).read(partition, start, bytes);
  }

  async consume(topic: string, options: ConsumeOptions): Promise<Consumer> {
    if (this.#closing) throw new Error("The log is closed");
    const consumer = new GroupConsumer({
      ...this.#options,
      topic,
      group: options.group,
      admin: this.#admin(topic, options.group),
      batchBytes: options.batchBytes,
      paceMs: options.paceMs,
      notes: options.notes,
      open: (partition, topicId) => options.open(partition, topicId),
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
    for (const each of [...this.#writers.values(), ...this.#readers.values(), ...this.#admins.values()]) each.close();
    await stopped;
  }

  #admin(topic: string, group?: Group): TopicAdmin {
    return this.#once(this.#admins, JSON.stringify([topic, group]), () => new TopicAdmin(topic, this.#options, group));
  }

  #writer(topic: string): TopicWriter {
    return this.#once(this.#writers, topic, () => new TopicWriter(topic, this.#options));
  }

  #once<T>(known: Map<string, T>, key: string, create: () => T): T {
    if (this.#closed) throw new Error("The log is closed");
    const found = known.get(key) ?? create();
    known.set(key, found);
    return found;
  }
}
