import { EddyError, toEddyError } from "./error.ts";
import type { TrackedEvent } from "./types.ts";

export interface QueueOptions {
  batchSize: number;
  flushMs: number;
  maxQueue: number;
  onError(error: EddyError, events: TrackedEvent[]): void;
}

/** Both take a JSON list of events. */
export interface Sender {
  /** With retries. */
  send(body: string): Promise<unknown>;
  /** One attempt, which outlives the page. */
  sendOnLeaving(body: string): Promise<unknown>;
}

interface Entry {
  event: TrackedEvent;
  json: string;
  bytes: number;
  /** A request that outlives the page holds it. */
  leaving?: boolean;
}

/** Browsers let 64 KiB of requests outlive a page. */
const LEAVING_BYTES = 60_000;
/** Below the server's limit for a body that comes with a token. */
const BATCH_BYTES = 250_000;

const utf8 = new TextEncoder();

const bodyOf = (batch: readonly Entry[]): string => `[${batch.map(({ json }) => json).join()}]`;

/** The first entries that fit, and at least one. */
function batchOf(entries: Iterable<Entry>, size: number): Entry[] {
  let bytes = BATCH_BYTES;
  const batch: Entry[] = [];
  for (const entry of entries) {
    bytes -= entry.bytes + 1;
    if (batch.length > 0 && (batch.length === size || bytes < 0)) break;
    batch.push(entry);
  }
  return batch;
}

/** Sends events in order, one batch at a time. Each event ends up accepted, or handed to `onError`. */
export class EventQueue {
  /** In order of arrival, and including the batch that is on its way. */
  readonly #entries = new Set<Entry>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #draining: Promise<void> | undefined;

  constructor(
    private readonly sender: Sender,
    private readonly options: QueueOptions,
  ) {}

  add(event: TrackedEvent): void {
    const { batchSize, flushMs, maxQueue } = this.options;
    try {
      if (this.#entries.size >= maxQueue) throw new EddyError(`${maxQueue} events are waiting already`);
      const json = JSON.stringify(event);
      this.#entries.add({ event, json, bytes: utf8.encode(json).length });
    } catch (error) {
      this.#report(toEddyError(error), [event]);
      return;
    }
    if (this.#entries.size >= batchSize) void this.flush();
    else this.#timer ??= setTimeout(() => this.flush(), flushMs);
  }

  /** Resolves once the queue is empty. */
  flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#draining ??= Promise.resolve().then(() => this.#drain());
    return this.#draining;
  }

  /**
   * Sends at once what is unconfirmed, even if it is on its way already: a closing page cancels ordinary requests.
   * If the page lives on and this fails, the events are still queued.
   */
  leave(): void {
    const batch: Entry[] = [];
    let room = LEAVING_BYTES;
    for (const { leaving, bytes } of this.#entries) if (leaving) room -= bytes + 1;
    for (const entry of this.#entries) {
      if (entry.leaving || entry.bytes >= room) continue;
      room -= entry.bytes + 1;
      batch.push(entry);
    }
    if (batch.length === 0) return;
    for (const entry of batch) entry.leaving = true;
    this.sender.sendOnLeaving(bodyOf(batch)).then(
      () => this.#remove(batch),
      () => {
        for (const entry of batch) entry.leaving = false;
      },
    );
  }

  /** Gives up what could not leave with a page that is being discarded. */
  abandon(): void {
    const stranded = [...this.#entries].filter(({ leaving }) => !leaving);
    this.#fail(new EddyError("the page closed before they could be sent"), stranded);
  }

  async #drain(): Promise<void> {
    while (this.#entries.size > 0) await this.#send(batchOf(this.#entries, this.options.batchSize));
    this.#draining = undefined;
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  /** A body with a bad event is refused whole. Only that event is given up, and the others stay queued. */
  async #send(batch: Entry[]): Promise<void> {
    try {
      await this.sender.send(bodyOf(batch));
      this.#remove(batch);
    } catch (thrown) {
      const error = toEddyError(thrown);
      let named = false;
      for (const [index, entry] of batch.entries()) {
        const faults = error.errors.filter(({ field }) => field.startsWith(`[${index}]`));
        if (faults.length === 0) continue;
        named = true;
        const errors = faults.map(({ field, message }) => ({ field: field.replace(/^\[\d+\]\.?/, ""), message }));
        const detail = errors.map(({ field, message }) => `${field}: ${message}`).join("; ");
        this.#fail(new EddyError(detail, error.status, errors), [entry]);
      }
      if (named) return;
      if (batch.length === 1 || ![400, 413].includes(error.status)) return this.#fail(error, batch);
      await this.#send(batch.slice(0, batch.length >> 1));
      await this.#send(batch.slice(batch.length >> 1));
    }
  }

  /** Gives those that were still queued. */
  #remove(batch: readonly Entry[]): Entry[] {
    return batch.filter((entry) => this.#entries.delete(entry));
  }

  #fail(error: EddyError, batch: readonly Entry[]): void {
    const events = this.#remove(batch).map(({ event }) => event);
    if (events.length > 0) this.#report(error, events);
  }

  #report(error: EddyError, events: TrackedEvent[]): void {
    try {
      this.options.onError(error, events);
    } catch (fault) {
      // A fault in the listener must not stop the queue.
      console.error(fault);
    }
  }
}
