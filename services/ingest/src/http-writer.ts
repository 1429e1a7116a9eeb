import { randomUUID } from "node:crypto";
import type { ShopEvent } from "@eddy/contracts";
import { CommandPacker, type Notice, PASSING_SOURCE } from "@eddy/engine";
import { appendByPartition, HttpProblem, type ServiceContext, within } from "@eddy/runtime";
import { waitUntilVisible } from "./wait.ts";

const APPEND_MS = 10_000;

/** Sends the writes of HTTP requests to the user stage, as one source for each run of the process. */
export class HttpWriter {
  readonly #packer: CommandPacker;
  #sequence = 0;

  constructor(
    private readonly context: ServiceContext,
    weights: Readonly<Record<string, number>>,
  ) {
    this.#packer = new CommandPacker(context.shards, `${PASSING_SOURCE}${randomUUID()}`, weights);
  }

  /** Gives the HTTP status: 202 once the log holds the records, or with `wait` 200 once queries reflect them. */
  async write(records: readonly (ShopEvent | Notice)[], wait: boolean): Promise<200 | 202> {
    const { log, topics } = this.context;
    if (log.trouble) throw new HttpProblem(503, `Nothing was stored: ${log.trouble}`);
    const now = Date.now();
    // Nothing is awaited from here to the append, so sequence numbers reach each partition in order.
    for (const record of records) this.#packer.add(this.#sequence++, now, record);
    const appended = appendByPartition(log, topics.interactions, this.#packer.take());
    if (!(await within(APPEND_MS, () => appended))) {
      throw new HttpProblem(
        503,
        "The log has not confirmed the write, which may still be stored. Send it again: events with an id or a timestamp count once.",
      );
    }
    return wait && (await waitUntilVisible(this.context)) ? 200 : 202;
  }
}
