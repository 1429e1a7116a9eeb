import { setImmediate as nextTurn } from "node:timers/promises";
import type { Logger } from "pino";
import type { ConsumeOptions } from "../log/log.ts";
import { PartitionDriver } from "../log/partition-driver.ts";
import type { Partition } from "./partition.ts";

/** Trimming costs a flush, so it does not follow every batch. */
const TRIM_MS = 500;

/** Delivers one partition to its reader as records land, and trims what the reader is done with. */
export class Feed {
  private readonly driver: PartitionDriver;
  private readonly trimTimer: NodeJS.Timeout;
  private trimming: Promise<void> | undefined;
  /** How far the reader has been brought. Nothing unread is trimmed, whatever a reader claims. */
  private reached = 0;
  /** A failure to read the disk, on its way to the driver. */
  private fault: unknown;
  private pumping = false;
  private stopped = false;

  constructor(
    private readonly partition: Partition,
    index: number,
    private readonly options: ConsumeOptions,
    private readonly logger: Logger,
  ) {
    this.driver = new PartitionDriver({
      name: partition.name,
      logger,
      open: () => options.open(index),
      position: (start) => this.position(start),
    });
    partition.onAppend = () => void this.pump();
    this.trimTimer = setInterval(() => void this.trim(), TRIM_MS);
  }

  get trouble(): string | undefined {
    return this.driver.trouble;
  }

  async stop(): Promise<void> {
    this.stopped = true;
    this.partition.onAppend = undefined;
    clearInterval(this.trimTimer);
    await this.driver.stop(true);
    await this.trimming;
    await this.trim();
  }

  private async position(start: number | undefined): Promise<number> {
    await this.trimming;
    const { fault } = this;
    this.fault = undefined;
    if (fault) throw fault;
    const { first, end } = this.partition;
    if (start !== undefined && (start < first || start > end)) {
      throw new Error(`its reader needs offset ${start}, but the log holds offsets from ${first} up to ${end}`);
    }
    // By the next turn the driver has taken this position.
    setImmediate(() => void this.pump());
    this.reached = start ?? first;
    return this.reached;
  }

  private async pump(): Promise<void> {
    if (this.pumping) return;
    this.pumping = true;
    const { driver, partition } = this;
    while (!this.stopped && driver.expected !== undefined && driver.expected < partition.end) {
      await this.deliver(driver.expected);
      // A reader that never waits for I/O would otherwise keep requests out until it had caught up.
      await nextTurn();
    }
    this.pumping = false;
  }

  private deliver(from: number): Promise<void> {
    try {
      const messages = this.partition.read(from, this.options.batchBytes);
      this.reached = from + messages.length;
      return this.driver.deliver(from, messages, this.reached);
    } catch (error) {
      // A batch out of place makes the driver ask for a position, which fails and stops the partition loudly.
      this.fault = error;
      return this.driver.deliver(-1, [], -1);
    }
  }

  /** A reader reports `done` only after the commit behind it, which is on disk by then. */
  private trim(): Promise<void> {
    this.trimming ??= this.partition
      .trim(Math.min(this.driver.done ?? 0, this.reached))
      .catch((error: Error) => this.logger.warn(`${this.partition.name} was not trimmed: ${error.message}`))
      .finally(() => {
        this.trimming = undefined;
      });
    return this.trimming;
  }
}
