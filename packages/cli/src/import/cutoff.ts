import { OperatorError, type ShopEvent, timestampSchema } from "@eddy/contracts";
import { createDateReader } from "./dates.ts";
import type { DateOrder, Entry, ReadListener } from "./options.ts";
import { Ambiguity } from "./row.ts";
import { countOf } from "./tally.ts";

function parseTime(text: string, order: DateOrder | undefined): number {
  try {
    return timestampSchema.parse(createDateReader(order)(text));
  } catch (error) {
    const cause = error instanceof Ambiguity ? error.message : "must be a time such as 2024-06-01T08:30Z, or Unix time";
    throw new OperatorError(`--until: ${cause}`);
  }
}

/** `--until`: ends a backfill just before the first live event. */
export class Cutoff {
  readonly #time: number;
  #later = 0;

  constructor(text: string, order: DateOrder | undefined) {
    this.#time = parseTime(text, order);
  }

  keep(entries: readonly Entry[], listener: ReadListener): Entry[] {
    return entries.filter(({ line, record }) => {
      const { timestamp } = record as ShopEvent;
      if (timestamp == null) listener.reject(line, "timestamp: is required with --until");
      else if (timestamp < this.#time) return true;
      else this.#later++;
      return false;
    });
  }

  describe(): string {
    return `Left out ${countOf(this.#later, "event")} from ${new Date(this.#time).toISOString()} on.`;
  }
}
