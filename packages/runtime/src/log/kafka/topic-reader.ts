import type { Cluster, KafkaMessage } from "kafkajs";
import type { StoredEntry } from "../log.ts";
import type { KafkaOptions } from "./client.ts";
import { clusterOf } from "./cluster.ts";
import { reasonOf } from "./errors.ts";
import { Link } from "./link.ts";
import { QUERY_MS, retry } from "./retry.ts";

function entryOf({ offset, key, value, timestamp, headers = {} }: KafkaMessage): StoredEntry {
  const texts = Object.entries(headers).map(([name, text]) => [name, String(text)]);
  return { offset: Number(offset), key, value, time: Number(timestamp), headers: Object.fromEntries(texts) };
}

/** Fetches from one topic with no group, so it needs no ACL on one and disturbs none. */
export class TopicReader {
  readonly #topic: string;
  readonly #link: Link<Cluster>;

  constructor(topic: string, options: KafkaOptions) {
    this.#topic = topic;
    this.#link = new Link(options, clusterOf);
  }

  async read(partition: number, from: number, maxBytes: number): Promise<StoredEntry[]> {
    const topic = this.#topic;
    const messages = await retry(this.#link, QUERY_MS, async (cluster): Promise<KafkaMessage[]> => {
      await cluster.addTargetTopic(topic);
      await cluster.refreshMetadata();
      const [nodeId] = Object.keys(cluster.findLeaderForPartitions(topic, [partition]));
      const topics = [{ topic, partitions: [{ partition, fetchOffset: String(from), maxBytes }] }];
      const { responses } = await (await cluster.findBroker({ nodeId })).fetch({ maxWaitTime: 0, topics });
      return responses[0].partitions[0].messages;
    }).catch((error: unknown) => {
      throw new Error(`Cannot read ${topic} from Kafka: ${reasonOf(error)}`, { cause: error });
    });
    // A fetch begins at the start of the batch that holds the offset.
    return messages.map(entryOf).filter(({ offset }) => offset >= from);
  }

  close(): void {
    this.#link.close();
  }
}
