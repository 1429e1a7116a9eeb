import type { Consumer } from "kafkajs";
import type { Group } from "../log.ts";
import type { Steering } from "./assigned-partition.ts";
import type { FetchedBatch } from "./batches.ts";
import { type Client, createClient, type KafkaOptions } from "./client.ts";
import { withRotatedSeeds } from "./seeds.ts";
import { succeedsWithin } from "./timing.ts";

/** A fetch returns as soon as there is a message. This only bounds how late a seek, resume or stop is seen. */
const LONG_POLL_MS = { least: 100, most: 2_000 };
/** A poll lasts this share of the time since the last message, join, seek or pause. */
const QUIET_SHARE = 0.2;
/** A record batch over the partition's limit is sent only when no earlier partition has data, so it can starve. */
const MIN_PARTITION_BYTES = 1024 * 1024 + 1024;
const MAX_FETCH_BYTES = 50 * 1024 * 1024;
const CONCURRENT_BATCHES = 64;
const LEAVE_MS = LONG_POLL_MS.most + 1_000;
/** How long a dead member's partitions lie idle. This is the least that brokers allow by default. */
const SESSION_MS = 6_000;
const REBALANCE_MS = 20_000;
/**
 * How long the group may be silent past what those two allow. When a rejoin fails, kafkajs can go back to fetching
 * with no member id, and then never sends a heartbeat or joins again.
 */
const GRACE_MS = 3_000;

export interface MembershipOptions extends KafkaOptions {
  topic: string;
  group?: Group;
  batchBytes: number;
  onJoin(partitions: number[]): void;
  onBatch(batch: FetchedBatch): Promise<void>;
}

/** One kafkajs consumer, from joining the topic's group until it crashes or leaves. */
export class Membership implements Steering {
  readonly #options: MembershipOptions;
  readonly #client: Client;
  readonly #consumer: Consumer;
  readonly #paused = new Set<number>();
  #joined = false;
  #confirmedAt = 0;
  #busyAt = 0;
  #assigned: number[] = [];
  #watchdog: NodeJS.Timeout | undefined;
  #starting: Promise<void> | undefined;

  constructor(options: MembershipOptions) {
    this.#options = options;
    this.#client = createClient(withRotatedSeeds(options));
    this.#consumer = this.#client.kafka.consumer({
      groupId: options.group?.name ?? options.topic,
      allowAutoTopicCreation: false,
      readUncommitted: false,
      sessionTimeout: SESSION_MS,
      rebalanceTimeout: REBALANCE_MS,
      heartbeatInterval: 500,
      maxWaitTimeInMs: () => this.#pollMs(),
      maxBytesPerPartition: Math.max(options.batchBytes, MIN_PARTITION_BYTES),
      maxBytes: MAX_FETCH_BYTES,
      // Refreshing metadata is how new partitions are noticed.
      metadataMaxAge: 10_000,
      retry: { retries: 4, initialRetryTime: 50, maxRetryTime: 500, restartOnFailure: async () => false },
    });
  }

  /** Whether the group has answered so lately that it cannot have given our partitions away. */
  get confirmed(): boolean {
    return this.#joined && performance.now() - this.#confirmedAt < SESSION_MS / 2;
  }

  /** Resolves with the error that ended the membership. */
  run(): Promise<unknown> {
    const consumer = this.#consumer;
    return new Promise((resolve) => {
      const expectAnswerIn = (ms: number): void => {
        clearTimeout(this.#watchdog);
        this.#watchdog = setTimeout(resolve, ms + GRACE_MS, new Error("the group does not answer")).unref();
      };
      const confirm = (): void => {
        this.#confirmedAt = performance.now();
        expectAnswerIn(SESSION_MS);
      };
      expectAnswerIn(REBALANCE_MS);
      consumer.on(consumer.events.REBALANCING, () => expectAnswerIn(REBALANCE_MS));
      consumer.on(consumer.events.HEARTBEAT, confirm);
      consumer.on(consumer.events.GROUP_JOIN, ({ payload }) => {
        this.#joined = true;
        this.#busyAt = performance.now();
        confirm();
        this.#assigned = payload.memberAssignment[this.#options.topic] ?? [];
        this.#options.onJoin(this.#assigned);
      });
      // From here on kafkajs throws at any attempt to steer.
      consumer.on(consumer.events.STOP, () => {
        this.#joined = false;
      });
      consumer.on(consumer.events.CRASH, ({ payload }) => resolve(payload.error));
      this.#starting = this.#start().catch(resolve);
    });
  }

  seek(partition: number, offset: number): void {
    this.#busyAt = performance.now();
    if (this.#joined) this.#consumer.seek({ topic: this.#options.topic, partition, offset: String(offset) });
  }

  setPaused(partition: number, paused: boolean): void {
    if (!this.#joined || this.#paused.has(partition) === paused) return;
    this.#paused[paused ? "add" : "delete"](partition);
    this.#consumer[paused ? "pause" : "resume"]([{ topic: this.#options.topic, partitions: [partition] }]);
  }

  async commit(offsets: { partition: number; offset: number }[]): Promise<void> {
    if (!this.#joined) throw new Error("not in the group");
    const { topic } = this.#options;
    await this.#consumer.commitOffsets(
      offsets.map(({ partition, offset }) => ({ topic, partition, offset: String(offset) })),
    );
  }

  /** If the broker does not answer soon, the group finds out when the session times out. */
  async leave(): Promise<void> {
    // kafkajs ignores a stop that comes while it is still joining.
    const leaving = Promise.resolve(this.#starting).then(() => this.#consumer.disconnect());
    await succeedsWithin(LEAVE_MS, leaving);
    this.#joined = false;
    this.#client.destroy();
  }

  #pollMs(): number {
    if (this.#assigned.some((partition) => this.#paused.has(partition))) this.#busyAt = performance.now();
    const quietMs = performance.now() - this.#busyAt;
    return Math.max(LONG_POLL_MS.least, Math.min(Math.floor(QUIET_SHARE * quietMs), LONG_POLL_MS.most));
  }

  async #start(): Promise<void> {
    await this.#consumer.connect();
    await this.#consumer.subscribe({ topics: [this.#options.topic], fromBeginning: true });
    await this.#consumer.run({
      autoCommit: false,
      // With our patch, this also hands over the batches that are empty or hold only transaction markers.
      eachBatchAutoResolve: false,
      partitionsConsumedConcurrently: CONCURRENT_BATCHES,
      eachBatch: ({ batch, resolveOffset }) => {
        const fetched = batch as FetchedBatch;
        // This moves only the next fetch. If the reader does not take the batch, a seek brings it back.
        if (fetched.rawMessages.length > 0) {
          resolveOffset(fetched.lastOffset());
          this.#busyAt = performance.now();
        }
        return this.#options.onBatch(fetched);
      },
    });
  }
}
