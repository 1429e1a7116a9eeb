import { OperatorError } from "@eddy/contracts";
import type { Admin } from "kafkajs";
import type { KafkaOptions } from "./client.ts";
import { codeOf, reasonOf } from "./errors.ts";
import { Link } from "./link.ts";
import { backOff } from "./timing.ts";

const QUERY_MS = 3_000;
const ENSURE_MS = 30_000;
/** Refusals to create a topic that asking again will not change. */
const DENIALS = new Set<string | undefined>([
  "TOPIC_AUTHORIZATION_FAILED",
  "CLUSTER_AUTHORIZATION_FAILED",
  "POLICY_VIOLATION",
  "INVALID_TOPIC_EXCEPTION",
  "INVALID_PARTITIONS",
  "INVALID_REPLICATION_FACTOR",
  "INVALID_CONFIG",
]);

/** The offsets that a partition holds. `end` stops at the first transaction that is still open. */
export interface Bounds {
  earliest: number;
  end: number;
}

/**
 * Creates one topic and looks up its offsets. kafkajs refreshes all of a client's topics together, so on a
 * shared client one deleted topic would fail the calls for every other.
 */
export class TopicAdmin {
  readonly #topic: string;
  readonly #link: Link<Admin>;

  constructor(topic: string, options: KafkaOptions) {
    this.#topic = topic;
    this.#link = new Link(options, (kafka) => kafka.admin());
  }

  async ensure(partitions: number): Promise<number> {
    const topic = this.#topic;
    try {
      return await this.#retry(ENSURE_MS, async (admin) => {
        // Looking first lets Eddy run without the right to create topics.
        await admin.fetchTopicMetadata({ topics: [topic] }).catch(async (error: unknown) => {
          if (codeOf(error) !== "UNKNOWN_TOPIC_OR_PARTITION") throw error;
          const wanted = { topic, numPartitions: partitions, replicationFactor: -1 };
          await admin.createTopics({ topics: [wanted], waitForLeaders: false });
        });
        // Metadata names a leader before it is ready. Only a ready leader answers this.
        return (await admin.fetchTopicOffsets(topic)).length;
      });
    } catch (error) {
      throw new OperatorError(
        `Cannot create or use the Kafka topic ${topic} (${reasonOf(error)}). ` +
          `Create it with ${partitions} partitions and let Eddy describe, read and write it.`,
      );
    }
  }

  /** Indexed by partition. */
  async bounds(): Promise<Bounds[]> {
    const offsets = await this.#query((admin) => admin.fetchTopicOffsets(this.#topic));
    return offsets
      .sort((a, b) => a.partition - b.partition)
      .map(({ low, high }) => ({ earliest: Number(low), end: Number(high) }));
  }

  /** The group's saved offsets by partition, where it has any. */
  async saved(): Promise<Map<number, number>> {
    const topics = await this.#query(async (admin) => {
      // A new client cannot look for the group's coordinator until it has loaded the list of brokers.
      await admin.describeCluster();
      return admin.fetchOffsets({ groupId: this.#topic, topics: [this.#topic] });
    });
    const known = topics.flatMap(({ partitions }) => partitions).filter(({ offset }) => Number(offset) >= 0);
    return new Map(known.map(({ partition, offset }) => [partition, Number(offset)]));
  }

  close(): void {
    this.#link.close();
  }

  async #query<T>(work: (admin: Admin) => Promise<T>): Promise<T> {
    try {
      return await this.#retry(QUERY_MS, work);
    } catch (error) {
      throw new Error(`Cannot get the offsets of ${this.#topic} from Kafka: ${reasonOf(error)}`);
    }
  }

  async #retry<T>(ms: number, work: (admin: Admin) => Promise<T>): Promise<T> {
    const deadline = performance.now() + ms;
    for (let failures = 0; ; failures++) {
      try {
        return await this.#link.use(Math.max(deadline - performance.now(), 500), work);
      } catch (error) {
        if (this.#link.closed || DENIALS.has(codeOf(error)) || performance.now() > deadline) throw error;
        await backOff(Math.min(failures, 2));
      }
    }
  }
}
