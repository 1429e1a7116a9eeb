import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { onEachBeat } from "../../service/beat.ts";
import type { ConsumeOptions, Consumer } from "../log.ts";
import { AssignedPartition, type PartitionContext } from "./assigned-partition.ts";
import type { KafkaOptions } from "./client.ts";
import { Membership } from "./membership.ts";
import { Outage } from "./outage.ts";
import { backOff, succeedsWithin } from "./timing.ts";
import type { TopicAdmin } from "./topic-admin.ts";

/** The pace of `keepUp`. Where readers keep their own offsets, the group's are only for lag tools, and wait for it. */
const UPKEEP_MS = 1_000;
/** Elsewhere the group's offset is what lag is measured by, and is saved this soon after a batch. */
const SAVE_MS = 50;
const LAST_SAVE_MS = 2_000;
/** A membership that lasted this long was healthy, so its crash starts a new run of failures. */
const HEALTHY_MS = 5_000;

export interface GroupConsumerOptions extends KafkaOptions, ConsumeOptions {
  topic: string;
  admin: TopicAdmin;
}

/** Stays in a topic's group through rebalances and crashes, with a reader open for each partition given. */
export class GroupConsumer implements Consumer {
  notice: string | undefined;

  readonly #options: GroupConsumerOptions;
  readonly #context: PartitionContext;
  readonly #partitions = new Map<number, AssignedPartition>();
  /** Revoked partitions whose readers are still closing. */
  readonly #closing = new Map<number, Promise<void>>();
  readonly #reading: Outage;
  readonly #savingOutage: Outage;
  readonly #leaving = new AbortController();
  readonly #stopUpkeep: () => void;
  readonly #supervising: Promise<void>;
  #membership: Membership | undefined;
  #joinedAt: number | undefined;
  #joins = 0;
  #soon: NodeJS.Timeout | undefined;
  #saving: Promise<void> | undefined;
  #stopping: Promise<void> | undefined;

  constructor(options: GroupConsumerOptions) {
    const { topic, logger, admin, batchBytes, notes } = options;
    this.#options = options;
    this.#reading = new Outage(`read ${topic}`, logger);
    this.#savingOutage = new Outage(`save progress on ${topic}`, logger);
    this.#context = {
      topic,
      logger,
      admin,
      batchBytes,
      notes,
      isConfirmed: () => this.#membership?.confirmed === true,
      onNotice: (notice) => {
        this.notice = notice;
      },
      // A partition can come back before its last reader has closed.
      open: async (partition, topicId) => {
        await this.#closing.get(partition);
        return options.open(partition, topicId);
      },
      steering: {
        seek: (partition, offset) => this.#membership?.seek(partition, offset),
        setPaused: (partition, paused) => this.#membership?.setPaused(partition, paused),
      },
    };
    this.#supervising = this.#supervise();
    this.#stopUpkeep = onEachBeat(UPKEEP_MS, () => this.#keepUp());
  }

  get trouble(): string | undefined {
    if (this.#joinedAt === undefined) return this.#reading.trouble ?? `Joining the group ${this.#options.topic}`;
    for (const { trouble } of this.#partitions.values()) if (trouble) return trouble;
    return this.#savingOutage.lasting ? this.#savingOutage.trouble : undefined;
  }

  stop(): Promise<void> {
    this.#stopping ??= this.#stop();
    return this.#stopping;
  }

  async #stop(): Promise<void> {
    // The membership stays alive meanwhile, so that no one else takes a partition that is still closing.
    await Promise.all([...[...this.#partitions.values()].map((each) => each.stop()), ...this.#closing.values()]);
    this.#stopUpkeep();
    clearTimeout(this.#soon);
    await succeedsWithin(
      LAST_SAVE_MS,
      Promise.resolve(this.#saving).then(() => this.#save()),
    );
    this.#leaving.abort();
    await this.#supervising;
  }

  async #supervise(): Promise<void> {
    const { signal } = this.#leaving;
    let wake: (error?: unknown) => void = () => {};
    void once(signal, "abort").then(() => wake());

    while (!signal.aborted) {
      const membership: Membership = new Membership({
        ...this.#options,
        onJoin: (partitions) => {
          if (this.#membership === membership) this.#assign(partitions);
        },
        onBatch: async (batch) => {
          const { paceMs } = this.#options;
          const pace = paceMs && batch.messages.length > 0 ? sleep(paceMs) : undefined;
          const assigned = this.#partitions.get(batch.partition);
          await assigned?.receive(batch);
          if (assigned?.followsGroup && assigned.unsaved !== undefined) this.#saveSoon();
          await pace;
        },
      });
      this.#membership = membership;
      const error = await new Promise((resolve) => {
        wake = resolve;
        void membership.run().then(resolve);
      });
      this.#membership = undefined;
      this.#joinedAt = undefined;
      if (!signal.aborted) this.#reading.fail(error);
      await membership.leave();
      await backOff(this.#reading.failures - 1, signal);
    }
  }

  #assign(assigned: number[]): void {
    this.#joins++;
    this.#joinedAt ??= performance.now();
    for (const [partition, each] of this.#partitions) {
      if (assigned.includes(partition)) continue;
      // Its last `done` is not saved: that could overwrite the new owner's.
      this.#partitions.delete(partition);
      const earlier = this.#closing.get(partition);
      this.#closing.set(
        partition,
        each.stop().then(() => earlier),
      );
    }
    for (const partition of assigned) {
      const kept = this.#partitions.get(partition);
      if (this.#stopping) this.#membership?.setPaused(partition, true);
      else if (kept) kept.rejoin();
      else this.#partitions.set(partition, new AssignedPartition(partition, this.#context));
    }
  }

  #keepUp(): void {
    if (this.#joinedAt === undefined) return;
    if (performance.now() - this.#joinedAt > HEALTHY_MS) this.#reading.end();
    for (const each of this.#partitions.values()) each.steer();
    this.#saving ??= this.#save().finally(() => {
      this.#saving = undefined;
    });
  }

  #saveSoon(): void {
    this.#soon ??= setTimeout(async () => {
      await this.#saving;
      this.#soon = undefined;
      if (!this.#stopping) this.#keepUp();
    }, SAVE_MS);
  }

  async #save(): Promise<void> {
    const changes = [...this.#partitions.values()].flatMap((each) => {
      const offset = each.unsaved;
      return offset === undefined ? [] : [{ each, partition: each.partition, offset }];
    });
    try {
      if (changes.length > 0) {
        if (!this.#membership) return;
        const joins = this.#joins;
        await this.#membership.commit(changes);
        // After a join, `saved` is read afresh, and may hold a later offset from another member.
        if (joins === this.#joins) for (const { each, offset } of changes) each.saved = offset;
      }
      this.#savingOutage.end();
    } catch (error) {
      this.#savingOutage.fail(error);
    }
  }
}
