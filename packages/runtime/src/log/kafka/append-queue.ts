import type { Entry } from "../log.ts";
import type { Outage } from "./outage.ts";
import { backOff } from "./timing.ts";

/** Brokers refuse a batch of more than 1,048,588 bytes by default. */
const MAX_BATCH_BYTES = 1_000_000;
/** Up to this size, a batch costs less than the request that carries it. */
const SHARED_BYTES = 64 * 1024;
/** Upper bounds on the lengths, deltas and attributes that frame a record and a header. */
const RECORD_OVERHEAD = 32;
const HEADER_OVERHEAD = 10;
/** A broker that hangs or crawls fails nothing for a long while. Past these bounds writers are told to hold off. */
const STALL_MS = 5_000;
const MAX_WAITING_BATCHES = 32;

/** Makes one attempt, and gives the offset of the first entry. `mayShare` lets it go with other partitions' entries. */
export type Send = (entries: Entry[], mayShare: boolean) => Promise<number>;

interface Append {
  resolve(end: number): void;
  reject(error: unknown): void;
  /** How many of its batch's entries come before the append's end. */
  count: number;
}

interface Batch {
  entries: Entry[];
  bytes: number;
  /** The appends whose last entry is in this batch. */
  appends: Append[];
}

/** Orders the appends to one partition: one request in flight, while later appends gather into the next. */
export class AppendQueue {
  readonly #outage: Outage;
  readonly #send: Send;
  readonly #closed: AbortSignal;
  readonly #waiting: Batch[] = [];
  #sending: Promise<void> | undefined;
  #sentAt = 0;
  #end = 0;

  constructor(send: Send, outage: Outage, closed: AbortSignal) {
    this.#send = send;
    this.#outage = outage;
    this.#closed = closed;
  }

  get trouble(): string | undefined {
    if (!this.#sending || this.#outage.trouble) return this.#outage.trouble;
    const stalled = this.#waiting.length > MAX_WAITING_BATCHES || performance.now() - this.#sentAt > STALL_MS;
    return stalled ? this.#outage.describe("Kafka is not keeping up") : undefined;
  }

  append(entries: readonly Entry[]): Promise<number> {
    return new Promise((resolve, reject) => {
      let batch = this.#waiting.at(-1) ?? this.#startBatch();
      for (const entry of entries) {
        const bytes = sizeOf(entry);
        if (batch.bytes > 0 && batch.bytes + bytes > MAX_BATCH_BYTES) batch = this.#startBatch();
        batch.entries.push(entry);
        batch.bytes += bytes;
      }
      batch.appends.push({ resolve, reject, count: batch.entries.length });
      if (!this.#sending) this.#sentAt = performance.now();
      // Starting a microtask later lets appends made together share a request.
      this.#sending ??= Promise.resolve().then(() => this.#drain());
    });
  }

  /** Resolves once nothing is waiting or in flight. */
  async idle(): Promise<void> {
    await this.#sending;
  }

  #startBatch(): Batch {
    const batch: Batch = { entries: [], bytes: 0, appends: [] };
    this.#waiting.push(batch);
    return batch;
  }

  async #drain(): Promise<void> {
    for (let batch = this.#waiting.shift(); batch; batch = this.#waiting.shift()) {
      this.#sentAt = performance.now();
      try {
        const first = await this.#sendUntilAcknowledged(batch);
        this.#end = first + batch.entries.length;
        for (const { resolve, count } of batch.appends) resolve(first + count);
      } catch (error) {
        for (const { reject } of batch.appends) reject(error);
      }
    }
    this.#sending = undefined;
  }

  async #sendUntilAcknowledged({ entries, bytes }: Batch): Promise<number> {
    // A repeat goes alone, so that a partition which is down holds up no other.
    for (let mayShare = bytes <= SHARED_BYTES; !this.#closed.aborted; mayShare = false) {
      try {
        const first = entries.length > 0 ? await this.#send(entries, mayShare) : this.#end;
        this.#outage.end();
        return first;
      } catch (error) {
        if (this.#closed.aborted) break;
        this.#outage.fail(error);
        await backOff(this.#outage.failures - 1, this.#closed);
      }
    }
    throw new Error("The log is closed");
  }
}

function sizeOf({ key, value, headers }: Entry): number {
  let bytes = RECORD_OVERHEAD + (key?.length ?? 0) + (value?.length ?? 0);
  for (const name in headers) bytes += HEADER_OVERHEAD + Buffer.byteLength(name) + Buffer.byteLength(headers[name]);
  return bytes;
}
