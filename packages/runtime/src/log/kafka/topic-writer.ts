import { setMaxListeners } from "node:events";
import type { Message, Producer, RecordMetadata } from "kafkajs";
import { Gatherer } from "../../gatherer.ts";
import type { Entry } from "../log.ts";
import { AppendQueue } from "./append-queue.ts";
import type { KafkaOptions } from "./client.ts";
import { Link } from "./link.ts";
import { Outage } from "./outage.ts";

const ALL_REPLICAS = -1;
/** How long the leader may wait for its replicas. We wait longer, to hear its verdict. */
const REPLICATION_MS = 10_000;
const SEND_MS = 15_000;

/**
 * Appends to one topic. The producer is not `idempotent`, since kafkajs then loses messages after a failed
 * send. Readers drop repeats by origin instead.
 */
export class TopicWriter {
  readonly #topic: string;
  readonly #options: KafkaOptions;
  readonly #link: Link<Producer>;
  readonly #queues = new Map<number, AppendQueue>();
  readonly #closing = new AbortController();
  readonly #shared = new Gatherer((_, sends: Message[][]) => this.#request(sends.flat()));

  constructor(topic: string, options: KafkaOptions) {
    this.#topic = topic;
    this.#options = options;
    this.#link = new Link(options, (kafka) =>
      kafka.producer({
        allowAutoTopicCreation: false,
        createPartitioner:
          () =>
          ({ message }) =>
            message.partition as number,
        metadataMaxAge: 10_000,
      }),
    );
    // Every partition may be pausing on the signal at once.
    setMaxListeners(0, this.#closing.signal);
  }

  get trouble(): string | undefined {
    return [...this.#queues.values()].find(({ trouble }) => trouble)?.trouble;
  }

  append(partition: number, entries: readonly Entry[]): Promise<number> {
    let queue = this.#queues.get(partition);
    if (!queue) {
      const outage = new Outage(`append to ${this.#topic} partition ${partition}`, this.#options.logger);
      queue = new AppendQueue(
        (batch, mayShare) => this.#send(partition, batch, mayShare),
        outage,
        this.#closing.signal,
      );
      this.#queues.set(partition, queue);
    }
    return queue.append(entries);
  }

  async idle(): Promise<void> {
    await Promise.all([...this.#queues.values()].map((queue) => queue.idle()));
  }

  /** Rejects every append that is not yet acknowledged. */
  close(): void {
    this.#closing.abort();
    this.#link.close();
  }

  async #send(partition: number, entries: Entry[], mayShare: boolean): Promise<number> {
    const messages = entries.map(({ key, value, headers }) => ({ partition, key, value, headers }));
    const receipts = await (mayShare ? this.#share(messages) : this.#request(messages));
    const offset = receipts.find((receipt) => receipt.partition === partition)?.baseOffset;
    // kafkajs reports success, having sent nothing, for a partition that it does not know.
    if (offset === undefined) throw new Error("the topic has no such partition");
    return Number(offset);
  }

  /** The small sends of one turn of the event loop make one request, and wake the topic's readers once. */
  #share(messages: Message[]): Promise<RecordMetadata[]> {
    const { parts, answer } = this.#shared.join(this.#topic);
    parts.push(messages);
    return answer;
  }

  #request(messages: Message[]): Promise<RecordMetadata[]> {
    return this.#link.use(SEND_MS, (producer) =>
      producer.send({ topic: this.#topic, messages, acks: ALL_REPLICAS, timeout: REPLICATION_MS }),
    );
  }
}
