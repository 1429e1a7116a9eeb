import { LIMITS } from "@eddy/contracts";
import { type ApiClient, type RecordKind, RefusedError } from "../api-client.ts";
import type { Entry } from "./options.ts";

/** Five ids, with every character escaped as `\u0000`, and room for the rest. */
const LARGEST_EVENT_BYTES = 5 * 6 * LIMITS.idLength + 256;

export function batchSize(kind: RecordKind): number {
  const largest = kind === "events" ? LARGEST_EVENT_BYTES : LIMITS.recordBytes;
  return Math.min(LIMITS.recordsPerBody, Math.floor(LIMITS.bodyBytes / (largest + 2)));
}

/**
 * Events sorted by time at once. Models learn what follows what from the order of arrival, so a file that is sorted
 * by item would teach them that neighbouring ids belong together. The bound keeps a file of any size streaming.
 */
export const SORTING_WINDOW = 250_000;

export interface SendListener {
  reject(file: string, line: number, reason: string): void;
  /** The server holds everything, but has not applied it yet. Called about twice a minute. */
  waiting?(seconds: number): void;
}

interface Outgoing extends Entry<object & { type?: string; timestamp?: number | null }> {
  file: string;
}

/** The server dates an undated event on arrival, which is after any history. */
function timeOf({ record }: Outgoing): number {
  return record.timestamp ?? Number.MAX_SAFE_INTEGER;
}

/** Sends events by time and other records as given, with one batch in flight while the caller reads on. */
export class Sender {
  /** Records that the server has taken. */
  accepted = 0;
  readonly #client: ApiClient;
  readonly #kind: RecordKind;
  readonly #listener: SendListener;
  /** The server's reason, by event type. */
  readonly #unknownTypes = new Map<string | undefined, string>();
  readonly #window: Outgoing[] = [];
  readonly #batch: Outgoing[] = [];
  #inFlight: Promise<void> = Promise.resolve();

  constructor(client: ApiClient, kind: RecordKind, listener: SendListener) {
    this.#client = client;
    this.#kind = kind;
    this.#listener = listener;
  }

  /** Takes records, and sends none yet. */
  hold(file: string, entries: readonly Entry[]): void {
    for (const { line, record } of entries) this.#window.push({ file, line, record });
  }

  async add(file: string, entries: readonly Entry[]): Promise<void> {
    this.hold(file, entries);
    if (this.#kind !== "events" || this.#window.length >= SORTING_WINDOW) await this.#drain();
  }

  /** Resolves once everything added is applied. */
  async finish(): Promise<void> {
    await this.#drain();
    await this.#inFlight;
    await this.#send(this.#batch.splice(0), true);
  }

  /** Lets the batch in flight end, so that `accepted` is final. */
  async abandon(): Promise<void> {
    await Promise.allSettled([this.#inFlight]);
  }

  async #drain(): Promise<void> {
    const size = batchSize(this.#kind);
    for (const outgoing of this.#window.splice(0).sort((a, b) => timeOf(a) - timeOf(b))) {
      if (this.#batch.length === size) {
        await this.#inFlight;
        this.#inFlight = this.#send(this.#batch.splice(0), false);
        // A failure is met at the next `await`, which may come later than Node's check for unhandled rejections.
        this.#inFlight.catch(() => {});
      }
      this.#batch.push(outgoing);
    }
  }

  async #send(batch: Outgoing[], wait: boolean): Promise<void> {
    let remaining = this.#without(batch, new Map());
    while (wait || remaining.length > 0) {
      const records = remaining.map(({ record }) => record);
      try {
        if (wait) await this.#client.writeAndWait(this.#kind, records, this.#listener.waiting);
        else await this.#client.write(this.#kind, records);
        this.accepted += records.length;
        return;
      } catch (error) {
        if (!(error instanceof RefusedError)) throw error;
        const reasons = new Map<number, string>();
        for (const { index, field, message } of error.refusals) {
          const reason = field ? `${field}: ${message}` : message;
          reasons.set(index, reason);
          if (field === "type") this.#unknownTypes.set(records[index].type, reason);
        }
        remaining = this.#without(remaining, reasons);
      }
    }
  }

  /** Reports and leaves out the records that were refused, and those whose type is bound to be. */
  #without(batch: Outgoing[], reasons: ReadonlyMap<number, string>): Outgoing[] {
    return batch.filter(({ file, line, record }, index) => {
      const reason = reasons.get(index) ?? this.#unknownTypes.get(record.type);
      if (reason !== undefined) this.#listener.reject(file, line, reason);
      return reason === undefined;
    });
  }
}
