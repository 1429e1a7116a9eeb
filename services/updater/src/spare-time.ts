import { performance } from "node:perf_hooks";
import { setImmediate } from "node:timers/promises";
import type { Rehearsal } from "@eddy/engine";
import type { Logger } from "@eddy/runtime";

/** How often to ask whether new ratings have earned more passes. */
const RECOUNT_MS = 500;

/** Rehearses for as long as the process has just been idle. So it takes at most half of what is spare. */
export class SpareTime {
  #idle = performance.eventLoopUtilization().idle;
  #recountAt = 0;

  constructor(
    private readonly rehearsal: Rehearsal,
    private readonly logger: Logger,
  ) {}

  get owed(): boolean {
    return this.rehearsal.owed;
  }

  /** True if any weights may have changed. Never rejects: the stream must not stop for a lost pass. */
  async use(mostMs: number): Promise<boolean> {
    const { rehearsal } = this;
    const now = performance.now();
    const until = now + Math.min(performance.eventLoopUtilization().idle - this.#idle, mostMs);
    let rehearsed = false;
    try {
      if (now >= this.#recountAt) {
        this.#recountAt = now + RECOUNT_MS;
        await rehearsal.recount();
      }
      while (rehearsal.owed && performance.now() < until) {
        rehearsed = true;
        await rehearsal.step();
        // The embedded store answers at once, which would leave requests waiting.
        await setImmediate();
      }
    } catch (error) {
      this.logger.warn(`cannot rehearse: ${(error as Error).message}`);
    }
    this.#idle = performance.eventLoopUtilization().idle;
    return rehearsed;
  }
}
