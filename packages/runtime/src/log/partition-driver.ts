import type { Logger } from "pino";
import { untilBeat } from "../service/beat.ts";
import { type Message, REST_MS, type Reader, TICK_MS } from "./log.ts";

const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 2_000;
/** A reader that lasted this long was healthy, so its failure starts a new run of pauses. */
const HEALTHY_MS = 10_000;

export interface PartitionDriverOptions {
  /** Names the topic and partition in logs and in `trouble`. */
  name: string;
  logger: Logger;
  open(): Promise<Reader>;
  /** False puts off opening again. An owner that was replaced while cut off would take its shard back each time. */
  mayReopen?(): boolean;
  /**
   * Checks `start` against what the log holds, seeks, and gives the offset that delivery resumes from.
   * Throws if offsets are missing. With no `start`, it resumes from the group's progress.
   */
  position(start: number | undefined): Promise<number>;
  /** Called when the partition has come up or gone down. */
  onChange?(): void;
}

/** Keeps one partition's reader open: calls it one method at a time, and replaces it when it fails. */
export class PartitionDriver {
  /** The next offset to deliver, or undefined while no reader is open. */
  expected: number | undefined;
  /** Why the partition is down, if it is. */
  trouble: string | undefined;

  readonly #options: PartitionDriverOptions;
  #reader: Reader | undefined;
  #queue: Promise<void> = Promise.resolve();
  #opening: Promise<void>;
  #stopping: Promise<void> | undefined;
  #timer: NodeJS.Timeout | undefined;
  /** The next tick is a distant one, which a batch brings forward. */
  #resting = false;
  #finalDone: number | undefined;
  #openedAt = 0;
  #pause = FIRST_PAUSE_MS;
  #lastLogged: string | undefined;

  constructor(options: PartitionDriverOptions) {
    this.#options = options;
    this.#opening = this.#open();
  }

  /** The reader's `done`, once it is in position. After a graceful stop, what it was once the reader had closed. */
  get done(): number | undefined {
    return this.#reader && this.expected !== undefined ? this.#reader.done : this.#finalDone;
  }

  /** Waits for a running open. False if the partition is down. */
  async ready(): Promise<boolean> {
    await this.#opening;
    return this.expected !== undefined && !this.#stopping;
  }

  /** Hands over the batch fetched at `from`, unless that would skip or repeat an offset. Never rejects. */
  deliver(from: number, messages: readonly Message[], next: number): Promise<void> {
    return this.#enqueue(async () => {
      if (!this.#reader || this.#stopping) return;
      if (from === this.expected) {
        await this.#reader.read(messages, next);
        this.expected = next;
        if (this.#resting) this.#scheduleTick(this.#reader, true);
      } else {
        this.expected = await this.#options.position(this.expected);
      }
    });
  }

  /** Has the back end position again once the running call is over, as when it has lost its place. Never rejects. */
  reposition(): Promise<void> {
    return this.#enqueue(async () => {
      if (this.#reader && !this.#stopping) this.expected = await this.#options.position(this.expected);
    });
  }

  /** Lets the running call finish, and closes the reader. Never rejects. */
  stop(graceful: boolean): Promise<void> {
    this.#stopping ??= this.#enqueue(() => this.#close(graceful));
    return this.#stopping;
  }

  #enqueue(step: () => Promise<void>): Promise<void> {
    this.#queue = this.#queue.then(step).catch((error: unknown) => this.#fail(error));
    return this.#queue;
  }

  #open(): Promise<void> {
    return this.#enqueue(async () => {
      if (this.#stopping) return;
      const reader = await this.#options.open();
      this.#reader = reader;
      if (this.#stopping) return;
      this.expected = await this.#options.position(reader.start);
      this.#openedAt = performance.now();
      this.trouble = undefined;
      if (reader.tick) this.#scheduleTick(reader, true);
      this.#options.onChange?.();
    });
  }

  /** Each tick schedules the next, so that they cannot pile up behind a slow call. */
  #scheduleTick(reader: Reader, soon: boolean): void {
    clearTimeout(this.#timer);
    this.#resting = !soon;
    const tick = (): void => {
      this.#resting = false;
      void this.#enqueue(async () => {
        if (this.#reader === reader && !this.#stopping) this.#scheduleTick(reader, (await reader.tick?.()) === true);
      });
    };
    this.#timer = setTimeout(tick, soon ? TICK_MS : untilBeat(REST_MS));
  }

  async #close(graceful: boolean): Promise<void> {
    const reader = this.#reader;
    clearTimeout(this.#timer);
    this.#resting = false;
    this.#reader = undefined;
    this.expected = undefined;
    this.#options.onChange?.();
    try {
      await reader?.close?.(graceful);
      if (graceful) this.#finalDone = reader?.done;
    } catch (error) {
      this.#options.logger[graceful ? "warn" : "debug"](
        `${this.#options.name} did not close cleanly: ${reasonOf(error)}`,
      );
    }
  }

  async #fail(error: unknown): Promise<void> {
    const { name, logger } = this.#options;
    if (this.expected !== undefined && performance.now() - this.#openedAt > HEALTHY_MS) {
      this.#pause = FIRST_PAUSE_MS;
      this.#lastLogged = undefined;
    }
    this.trouble = `${name} is stopped: ${reasonOf(error)}`;
    if (this.trouble !== this.#lastLogged) {
      this.#lastLogged = this.trouble;
      logger.error(this.trouble);
      logger.debug({ err: error }, `${name} failed here`);
    }
    await this.#close(false);
    if (this.#stopping) return;
    this.#reopenAfter(this.#pause);
    this.#pause = Math.min(2 * this.#pause, LONGEST_PAUSE_MS);
  }

  #reopenAfter(ms: number): void {
    this.#timer = setTimeout(() => {
      if (this.#options.mayReopen?.() === false) this.#reopenAfter(FIRST_PAUSE_MS);
      else this.#opening = this.#open();
    }, ms);
  }
}

function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
