import { randomUUID } from "node:crypto";
import { LIMITS, type ShopEvent, type Weights } from "@eddy/contracts";
import { CommandPacker, type Order, type Origin, PASSING_SOURCE } from "@eddy/engine";
import { appendByPartition, HttpProblem, type ServiceContext, within } from "@eddy/runtime";
import { waitUntilVisible } from "./wait.ts";

const APPEND_MS = 10_000;
/** About what a request holds in memory beside its records, so that tiny writes are bounded too. */
const REQUEST_BYTES = 4096;

/** Sends the writes of HTTP requests to the user stage, as one source for each run of the process. */
export class HttpWriter {
  readonly #packer: CommandPacker;
  #sequence = 0;
  #unconfirmedBytes = 0;
  #waiting = 0;

  constructor(
    private readonly context: ServiceContext,
    weights: Weights,
  ) {
    this.#packer = new CommandPacker(context.shards, `${PASSING_SOURCE}${randomUUID()}`, weights);
  }

  /**
   * Gives the HTTP status: 202 once the log holds the records, or with `wait` 200 once queries reflect them.
   * It packs them before it returns, and keeps no hold on them. `origins` are where records first came, if not here.
   */
  write(records: readonly (ShopEvent | Order)[], wait: boolean, origins?: readonly Origin[]): Promise<200 | 202> {
    const { log, topics } = this.context;
    const trouble =
      log.trouble ?? (this.#unconfirmedBytes > LIMITS.unconfirmedBytes && "the log is behind with earlier writes");
    if (trouble) throw new HttpProblem(503, `Nothing was stored: ${trouble}`);
    const now = Date.now();
    // Nothing is awaited from here to the append, so sequence numbers reach each partition in order.
    records.forEach((record, index) => {
      this.#packer.add(this.#sequence++, origins?.[index].time ?? now, record, origins?.[index]);
    });
    const messages = this.#packer.take();
    let bytes = REQUEST_BYTES;
    for (const partition of messages) for (const message of partition) bytes += message.length;
    return this.#confirm(appendByPartition(log, topics.interactions, messages), bytes, wait);
  }

  async #confirm(appending: Promise<unknown>, bytes: number, wait: boolean): Promise<200 | 202> {
    // The log keeps trying after the caller has been told to send again, so the bytes count until it is done.
    this.#unconfirmedBytes += bytes;
    const appended = appending.finally(() => {
      this.#unconfirmedBytes -= bytes;
    });
    if (!(await within(APPEND_MS, () => appended))) {
      throw new HttpProblem(
        503,
        "The log has not confirmed the write, which may still be stored. Send it again: events with an id or a timestamp count once.",
      );
    }
    if (!wait || this.#waiting >= LIMITS.waitingWrites) return 202;
    this.#waiting++;
    try {
      return (await waitUntilVisible(this.context)) ? 200 : 202;
    } finally {
      this.#waiting--;
    }
  }
}
