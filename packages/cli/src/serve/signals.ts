import { within } from "@eddy/runtime";

/** Shorter than the 30 s after which Kubernetes kills. What is not saved by then is replayed from the log. */
const DRAIN_MS = 20_000;

/** Drains and exits on SIGINT or SIGTERM. Ctrl-C under npm delivers two, so later signals change nothing. */
export function stopOnSignal(stop: () => Promise<void>): void {
  void new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve))
    .then(() => within(DRAIN_MS, stop))
    .then(() => process.exit(0));
}
