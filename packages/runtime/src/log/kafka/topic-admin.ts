import { OperatorError } from "@eddy/contracts";
import kafkajs, { type Admin } from "kafkajs";
import type { Group, Retention } from "../log.ts";
import { describeSettings, settingsOf } from "../settings.ts";
import type { KafkaOptions } from "./client.ts";
import { codeOf, reasonOf } from "./errors.ts";
import { Link } from "./link.ts";
import { QUERY_MS, retry } from "./retry.ts";
import { TopicId } from "./topic-id.ts";

const ENSURE_MS = 30_000;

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
  readonly topicId: TopicId;
  readonly #topic: string;
  readonly #group: Group;
  readonly #link: Link<Admin>;

  constructor(topic: string, options: KafkaOptions, group: Group = { name: topic, from: [] }) {
    this.#topic = topic;
    this.#group = group;
    this.topicId = new TopicId(topic, options);
    this.#link = new Link(options, (kafka) => kafka.admin());
  }

  async ensure(partitions: number, retention?: Retention): Promise<number> {
    const topic = this.#topic;
    const settings = retention ? settingsOf(retention) : {};
    const configEntries = Object.entries(settings).map(([name, value]) => ({ name, value: String(value) }));
    try {
      return await retry(this.#link, ENSURE_MS, async (admin) => {
        // Looking first lets Eddy run without the right to create topics.
        await admin.fetchTopicMetadata({ topics: [topic] }).catch(async (error: unknown) => {
          if (codeOf(error) !== "UNKNOWN_TOPIC_OR_PARTITION") throw error;
          const wanted = { topic, numPartitions: partitions, replicationFactor: -1, configEntries };
          await admin.createTopics({ topics: [wanted], waitForLeaders: false });
        });
        // Metadata names a leader before it is ready. Only a ready leader answers this.
        return (await admin.fetchTopicOffsets(topic)).length;
      });
    } catch (error) {
      throw new OperatorError(
        `Cannot create or use the Kafka topic ${topic} (${reasonOf(error)}). ` +
          `Create it with --partitions ${partitions}${describeSettings(settings)}, and let Eddy use it. ` +
          `"eddy topics" prints every topic and ACL that Eddy needs.`,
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

  async offsetsAt(time: number): Promise<number[]> {
    const offsets = await this.#query((admin) => admin.fetchTopicOffsetsByTimestamp(this.#topic, time));
    return offsets.sort((a, b) => a.partition - b.partition).map(({ offset }) => Number(offset));
  }

  /** The settings in force, the broker's defaults among them. */
  async settings(): Promise<Record<string, string>> {
    const resources = [{ type: kafkajs.ConfigResourceTypes.TOPIC, name: this.#topic }];
    const described = await this.#query((admin) => admin.describeConfigs({ resources, includeSynonyms: false }));
    return Object.fromEntries(described.resources[0].configEntries.map((each) => [each.configName, each.configValue]));
  }

  /** The group's saved offsets by partition, or else where it was told to begin, where it has either. */
  async saved(): Promise<Map<number, number>> {
    const topics = await this.#query(async (admin) => {
      // A new client cannot look for the group's coordinator until it has loaded the list of brokers.
      await admin.describeCluster();
      return admin.fetchOffsets({ groupId: this.#group.name, topics: [this.#topic] });
    });
    const known = topics.flatMap(({ partitions }) => partitions).filter(({ offset }) => Number(offset) >= 0);
    const { from, topicId } = this.#group;
    const sameTopic = from.length > 0 && topicId === (await this.topicId.read());
    return new Map([
      ...(sameTopic ? from.entries() : []),
      ...known.map(({ partition, offset }) => [partition, Number(offset)] as const),
    ]);
  }

  close(): void {
    this.#link.close();
    this.topicId.close();
  }

  async #query<T>(work: (admin: Admin) => Promise<T>): Promise<T> {
    try {
      return await retry(this.#link, QUERY_MS, work);
    } catch (error) {
      throw new Error(`Cannot get the offsets of ${this.#topic} from Kafka: ${reasonOf(error)}`, { cause: error });
    }
  }
}
