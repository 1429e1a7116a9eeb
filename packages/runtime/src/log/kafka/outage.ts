import type { Logger } from "pino";
import { reasonOf } from "./errors.ts";

/** Elections and rebalances cause brief failures in normal running, which are not worth a line. */
const QUIET_MS = 2_000;

/** Tracks a run of failures of something that is retried, and logs each distinct reason once. */
export class Outage {
  trouble: string | undefined;
  failures = 0;

  readonly #action: string;
  readonly #logger: Logger;
  readonly #logged = new Set<string>();
  #since = 0;

  /** `action` completes "Cannot …". */
  constructor(action: string, logger: Logger) {
    this.#action = action;
    this.#logger = logger;
  }

  /** Whether the failures have gone on for longer than normal running explains. */
  get lasting(): boolean {
    return this.#logged.size > 0;
  }

  describe(reason: string): string {
    return `Cannot ${this.#action}: ${reason}`;
  }

  fail(error: unknown): void {
    if (this.failures++ === 0) this.#since = performance.now();
    this.trouble = this.describe(reasonOf(error));
    if (performance.now() - this.#since < QUIET_MS || this.#logged.has(this.trouble)) return;
    this.#logged.add(this.trouble);
    this.#logger.error(`${this.trouble}. Retrying.`);
  }

  end(): void {
    if (this.lasting) this.#logger.info(`Able to ${this.#action} again`);
    this.trouble = undefined;
    this.failures = 0;
    this.#logged.clear();
  }
}
