import { Gauge, type Registry } from "prom-client";
import { within } from "./until.ts";

/** Well inside the 10 s after which Prometheus gives up on a scrape. */
const PROBE_MS = 3000;

/** One number, or one for each value of the gauge's label. */
type Reading = number | undefined | Record<string, number | undefined>;

/** A gauge that is read at each scrape. What is undefined is left out, since an old value or 0 would mislead. */
export function addGauge(
  registry: Registry,
  { name, help, label }: { name: string; help: string; label?: string },
  read: () => Reading | Promise<Reading>,
): void {
  new Gauge({
    name,
    help,
    labelNames: label ? [label] : [],
    registers: [registry],
    async collect(): Promise<void> {
      const reading = await read();
      this.reset();
      if (typeof reading === "number") return this.set(reading);
      if (!label) return this.remove({});
      for (const [value, number] of Object.entries(reading ?? {})) {
        if (number !== undefined) this.set({ [label]: value }, number);
      }
    },
  });
}

/**
 * A question to the log or the store, which gives undefined if it fails or is slow. Calls share the one that is under
 * way, so several gauges cost one question, and scrapes cannot pile up on a server that hangs.
 */
export function probe<T>(ask: () => Promise<T>): () => Promise<T | undefined> {
  let asking: Promise<T | undefined> | undefined;
  const answer = (): Promise<T | undefined> => {
    asking ??= ask()
      .catch(() => undefined)
      .finally(() => {
        asking = undefined;
      });
    return asking;
  };
  return () => within(PROBE_MS, answer);
}
