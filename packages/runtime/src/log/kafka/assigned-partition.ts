import type { Logger } from "pino";
import type { ConsumeOptions, Reader } from "../log.ts";
import { PartitionDriver } from "../partition-driver.ts";
import { cutIntoSpans, type FetchedBatch } from "./batches.ts";
import { succeedsWithin } from "./timing.ts";
import type { TopicAdmin } from "./topic-admin.ts";

/**
 * kafkajs neither fetches nor heartbeats until every batch of the last fetch is handled. A batch that takes
 * longer than this goes on in the background, with its partition paused.
 */
const SLOW_BATCH_MS = 1_000;

/** Steers the fetching of partitions. Calls made while out of the group are lost. */
export interface Steering {
  seek(partition: number, offset: number): void;
  setPaused(partition: number, paused: boolean): void;
}

export interface PartitionContext extends ConsumeOptions {
  topic: string;
  logger: Logger;
  admin: TopicAdmin;
  steering: Steering;
}

/** One partition that the group gave us: keeps Kafka's fetching in step with what its reader expects. */
export class AssignedPartition {
  readonly partition: number;
  readonly driver: PartitionDriver;
  /** The group's offset as we last wrote or read it. */
  saved: number | undefined;

  readonly #context: PartitionContext;
  readonly #name: string;
  /** Whether the reader keeps no offset of its own, and so follows the group's. */
  #followsGroup = false;
  /** How many things are under way that fetching must wait for. */
  #holds = 0;
  #stopped = false;

  constructor(partition: number, context: PartitionContext) {
    this.partition = partition;
    this.#context = context;
    this.#name = `${context.topic} partition ${partition}`;
    this.driver = new PartitionDriver({
      name: this.#name,
      logger: context.logger,
      open: () => this.#open(),
      position: (start) => this.#position(start),
    });
    void this.#holdFor(this.driver.ready());
  }

  /** The reader's `done`, if the group should be told of it. */
  get unsaved(): number | undefined {
    const { done } = this.driver;
    if (done === undefined || this.saved === undefined) return done;
    // A reader's own offset is the truth even when it goes back. The group's may be another member's work.
    return (this.#followsGroup ? done > this.saved : done !== this.saved) ? done : undefined;
  }

  /** Fetches only while there is a reader that is ready for more. */
  steer(): void {
    if (this.#stopped) return;
    this.#context.steering.setPaused(this.partition, this.#holds > 0 || this.driver.expected === undefined);
  }

  /** On every join kafkajs goes back to the group's offset, which may be behind the reader. */
  rejoin(): void {
    void this.#holdFor(this.driver.reposition());
  }

  async receive(batch: FetchedBatch): Promise<void> {
    if (this.#stopped) return;
    const idle = batch.rawMessages.length === 0;
    if (idle && Number(batch.fetchedOffset) === this.driver.expected) return;
    // An empty fetch from the wrong place means that kafkajs found our offset deleted, and reset it.
    const work = idle ? this.driver.reposition() : this.#deliver(batch);
    if (await succeedsWithin(SLOW_BATCH_MS, work)) this.steer();
    else void this.#holdFor(work);
  }

  /** Stops fetching for good, and closes the reader. */
  stop(): Promise<void> {
    this.#stopped = true;
    this.#context.steering.setPaused(this.partition, true);
    return this.driver.stop(true);
  }

  async #holdFor(work: Promise<unknown>): Promise<void> {
    this.#holds++;
    this.steer();
    await work;
    this.#holds--;
    this.steer();
  }

  async #deliver(batch: FetchedBatch): Promise<void> {
    for (const { from, messages, next } of cutIntoSpans(batch, this.#context.batchBytes)) {
      await this.driver.deliver(from, messages, next);
      if (this.driver.expected !== next) return;
    }
  }

  async #open(): Promise<Reader> {
    const reader = await this.#context.open(this.partition);
    this.#followsGroup = reader.start === undefined;
    return reader;
  }

  async #position(start: number | undefined): Promise<number> {
    const { admin, steering, logger } = this.#context;
    this.saved = this.#followsGroup ? (await admin.saved()).get(this.partition) : undefined;
    const { earliest, end } = (await admin.bounds())[this.partition];
    const known = [start, this.saved].filter((offset) => offset !== undefined);
    const wanted = known.length > 0 ? Math.max(...known) : earliest;
    const offset = Math.min(Math.max(wanted, earliest), end);

    if (offset !== wanted) {
      const loss =
        wanted < earliest
          ? `offsets ${wanted} to ${earliest - 1} of ${this.#name} were deleted before they were read`
          : `offsets ${end} to ${wanted - 1} of ${this.#name} were read, but Kafka no longer has them`;
      if (!this.#followsGroup) throw new Error(loss);
      logger.error(`Messages are lost: ${loss}. Going on from offset ${offset}.`);
      this.saved = wanted < earliest ? earliest : undefined;
    }
    if (!this.#stopped) steering.seek(this.partition, offset);
    return offset;
  }
}
