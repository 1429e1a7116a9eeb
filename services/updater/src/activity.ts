import { eventLoopUtilization } from "node:perf_hooks";

/** After a silence this long, there is nothing to gain by holding rows back. */
export const QUIET_MS = 250;
/** A process is pressed while it is at work, with a read under way, for over this share of its time, as judged over such spans. */
const PRESSURE = { share: 0.6, spanMs: 500 };

/** Tells how much the shards of a process have had to read lately. */
export class Activity {
  /** It is near its limit, so that work which can be left out would hold up events. */
  pressed = false;
  #reading = 0;
  #readAt = Number.NEGATIVE_INFINITY;
  #span = { from: performance.now(), spent: 0 };
  /** The event loop's active time when the span was last brought up to date. */
  #active = 0;

  get quiet(): boolean {
    return this.#reading === 0 && performance.now() - this.#readAt >= QUIET_MS;
  }

  async during<T>(read: () => Promise<T>): Promise<T> {
    this.#count(1);
    try {
      return await read();
    } finally {
      this.#count(-1);
      this.#readAt = performance.now();
    }
  }

  #count(reads: number): void {
    const now = performance.now();
    // Waits for the log or the store do not count. Waits for a core do.
    const { active } = eventLoopUtilization();
    if (this.#reading > 0) this.#span.spent += active - this.#active;
    this.#reading += reads;
    this.#active = active;
    const { from, spent } = this.#span;
    if (now - from < PRESSURE.spanMs) return;
    this.pressed = spent > PRESSURE.share * (now - from);
    this.#span = { from: now, spent: 0 };
  }
}
