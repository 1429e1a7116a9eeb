import type { Logger } from "pino";
import type { ConsumeOptions, Reader } from "../log.ts";
import { readNote, writeNote } from "../losses.ts";
import { PartitionDriver } from "../partition-driver.ts";
import { cutIntoSpans, type FetchedBatch } from "./batches.ts";
import { type Facts, judgeFollower, judgeOwner } from "./continuity.ts";
import { succeedsWithin } from "./timing.ts";
import type { TopicAdmin } from "./topic-admin.ts";

/**
 * kafkajs neither fetches nor heartbeats until every batch of the last fetch is handled. A batch that takes
 * longer than this goes on in the background, with its partition paused.
 */
const SLOW_BATCH_MS = 1_000;
/** A fetch names its topic, so after a break this long it may have read another one of the same name. */
const BREAK_MS = 200;
/** While fetches bring nothing, the topic's id is asked for only this often. */
const DOUBT_MS = 10_000;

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
  /** Whether the group has lately confirmed our partitions. */
  isConfirmed(): boolean;
  onNotice(notice: string): void;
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
  followsGroup = false;
  /** The id of the topic when the reader was opened. */
  #topicId: string | undefined;
  /** Whether that id has changed since the last positioning. */
  #replaced = false;
  /** Set when the store was wiped, and the reader starts from nothing. */
  #replay: { warning: string; until: number } | undefined;
  /** How many things are under way that fetching must wait for. */
  #holds = 0;
  #receivedAt = 0;
  /** Since when there has been a break, with no look at the topic's id. */
  #doubtedAt: number | undefined;
  #stopped = false;

  constructor(partition: number, context: PartitionContext) {
    this.partition = partition;
    this.#context = context;
    this.#name = `${context.topic} partition ${partition}`;
    this.driver = new PartitionDriver({
      name: this.#name,
      logger: context.logger,
      open: () => this.#open(),
      mayReopen: context.isConfirmed,
      position: (start) => this.#position(start),
      onChange: () => this.steer(),
    });
    void this.#holdFor(this.driver.ready());
  }

  get trouble(): string | undefined {
    const { trouble, expected = 0 } = this.driver;
    return trouble ?? (this.#replay && expected < this.#replay.until ? this.#replay.warning : undefined);
  }

  /** The reader's `done`, if the group should be told of it. */
  get unsaved(): number | undefined {
    const { done, expected = Number.POSITIVE_INFINITY } = this.driver;
    // After Kafka has lost a tail, `done` refers to that tail until the next batch.
    if (done !== undefined && done > expected) return undefined;
    if (done === undefined || this.saved === undefined) return done;
    // A reader's own offset is the truth even when it goes back. The group's may be another member's work.
    return (this.followsGroup ? done > this.saved : done !== this.saved) ? done : undefined;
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
    const now = performance.now();
    if (now - this.#receivedAt > BREAK_MS) this.#doubtedAt ??= now;
    this.#receivedAt = now;
    if (this.#isCaughtUp(batch) && now - (this.#doubtedAt ?? now) < DOUBT_MS) return;
    const work = this.#deliver(batch, this.#doubtedAt !== undefined);
    this.#doubtedAt = undefined;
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

  #isCaughtUp({ rawMessages, fetchedOffset }: FetchedBatch): boolean {
    return rawMessages.length === 0 && Number(fetchedOffset) === this.driver.expected;
  }

  async #deliver(batch: FetchedBatch, afterBreak: boolean): Promise<void> {
    const sameTopic =
      !afterBreak || (await this.#context.admin.topicId.read().catch(() => undefined)) === this.#topicId;
    if (sameTopic && this.#isCaughtUp(batch)) return;
    // An empty fetch from the wrong place means that kafkajs found our offset deleted, and reset it.
    if (!sameTopic || batch.rawMessages.length === 0) return this.driver.reposition();
    for (const { from, messages, next } of cutIntoSpans(batch, this.#context.batchBytes)) {
      await this.driver.deliver(from, messages, next);
      if (this.driver.expected !== next) return;
    }
  }

  async #open(): Promise<Reader> {
    const topicId = await this.#context.admin.topicId.read();
    const reader = await this.#context.open(this.partition, topicId);
    this.followsGroup = reader.start === undefined;
    this.#replaced ||= this.#topicId !== undefined && this.#topicId !== topicId;
    this.#topicId = topicId;
    return reader;
  }

  async #position(start: number | undefined): Promise<number> {
    const { admin, steering } = this.#context;
    // In this order, an offset that another member saves meanwhile cannot seem to lie past the end.
    const saved = await admin.saved();
    const bounds = await admin.bounds();
    const topicId = await this.#context.admin.topicId.read();
    if (topicId !== this.#topicId) throw new Error("its topic was deleted and made again");
    // A save that was on its way may have put the old topic's offset on the new one.
    const facts = {
      ...bounds[this.partition],
      name: this.#name,
      topicId,
      saved: this.#replaced ? undefined : saved.get(this.partition),
    };
    const offset = await (this.followsGroup ? this.#follow(facts, start) : this.#resume(facts, start as number));
    this.#replaced = false;
    if (!this.#stopped) steering.seek(this.partition, offset);
    return offset;
  }

  #follow(facts: Facts, start: number | undefined): number {
    const { offset, warning } = judgeFollower(facts, start);
    this.saved = warning ? undefined : facts.saved;
    if (warning) {
      this.#context.logger.error(warning);
      this.#context.onNotice(warning);
    }
    return offset;
  }

  async #resume(facts: Facts, start: number): Promise<number> {
    const { notes, topic, logger } = this.#context;
    const note = notes ? await readNote(notes, topic, this.partition) : {};
    const verdict = judgeOwner(facts, start, note);
    const until = Math.min(facts.saved ?? 0, facts.end);
    const next =
      "reason" in verdict
        ? { topicId: note.topicId, loss: verdict }
        : { topicId: facts.topicId, refill: verdict.warning ? Math.max(until, note.refill ?? 0) : note.refill };
    if (notes && JSON.stringify(next) !== JSON.stringify(note)) await writeNote(notes, topic, this.partition, next);
    if ("reason" in verdict) throw new Error(`${verdict.reason}. See docs/faults.md, or run eddy accept-loss`);
    if (verdict.warning) {
      logger.error(verdict.warning);
      this.#replay = { warning: verdict.warning, until };
    }
    this.saved = undefined;
    return verdict.offset;
  }
}
