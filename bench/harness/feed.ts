import { DEFAULT_SHARDS } from "@eddy/runtime/defaults";
import { type Kafka, Partitioners, type Producer } from "kafkajs";
import { eventsOf, type Stream } from "../workloads.ts";
import { atRate } from "./time.ts";

/** About 500 KB, which is half of what a broker takes. */
const EVENTS_PER_BATCH = 4000;
const SENDS_PER_SECOND = 50;
/** The most that a broker allows by default. */
const TRANSACTION_MS = 900_000;

/** A shop's producer. Each send is one batch for one partition, and the partitions take turns. */
export class Feed {
  readonly #live: Producer;
  readonly #staging: Producer;
  #sends = 0;

  constructor(
    kafka: Kafka,
    private readonly topic: string,
  ) {
    const createPartitioner = Partitioners.DefaultPartitioner;
    this.#live = kafka.producer({ createPartitioner });
    this.#staging = kafka.producer({
      createPartitioner,
      transactionalId: topic,
      transactionTimeout: TRANSACTION_MS,
      retry: { retries: 10 },
    });
  }

  async connect(): Promise<void> {
    await Promise.all([this.#live.connect(), this.#staging.connect()]);
  }

  async close(): Promise<void> {
    await Promise.all([this.#live.disconnect(), this.#staging.disconnect()]);
  }

  async send(values: readonly string[], by: Pick<Producer, "send"> = this.#live): Promise<void> {
    const partition = this.#sends++ % DEFAULT_SHARDS;
    await by.send({ topic: this.topic, messages: values.map((value) => ({ value, partition })) });
  }

  /**
   * Writes a stream in a transaction, and gives the function that commits it. Eddy reads only what is committed, so
   * the producer's work is over before Eddy's begins.
   */
  async stage(stream: Stream): Promise<() => Promise<void>> {
    const transaction = await this.#staging.transaction();
    for (let at = 0; at < stream.size; at += EVENTS_PER_BATCH) {
      const values = eventsOf(stream, at, at + EVENTS_PER_BATCH).map((event) => JSON.stringify(event));
      await this.send(values, transaction);
    }
    return () => transaction.commit();
  }

  /** Serializes all of the events first, and gives the function that sends them at the rate. */
  prepare(next: () => string, perSecond: number, seconds: number): () => Promise<void> {
    const batches = Array.from({ length: Math.ceil(SENDS_PER_SECOND * seconds) }, () =>
      Array.from({ length: perSecond / SENDS_PER_SECOND }, next),
    );
    return () => atRate(SENDS_PER_SECOND, seconds, (turn) => this.send(batches[turn]));
  }
}
