import type { Buckets, Status, Timings } from "@eddy/contracts";

export interface Reading extends Timings {
  /** Unix milliseconds, on the browser's clock. */
  time: number;
  status: Status;
}

export type Histogram = "latency" | "freshness";

/** The readings of the `ms` up to the one at `end`. */
export function windowOf(readings: readonly Reading[], end: number, ms: number): Reading[] {
  return readings.slice(0, end + 1).filter(({ time }) => time >= readings[end].time - ms);
}

/** Events applied per second. A count falls if the store loses its last writes, which is no negative rate. */
export function rateOf(window: readonly Reading[]): number | undefined {
  const [first, last] = [window[0], window[window.length - 1]];
  if (last.time <= first.time) return undefined;
  return Math.max(0, (1000 * (last.status.events.applied - first.status.events.applied)) / (last.time - first.time));
}

/** What was observed within a window. Behind a load balancer, each process is compared with itself alone. */
export function observedIn(window: readonly Reading[], name: Histogram): Buckets {
  const counts = new Map<number | null, number>();
  for (const process of new Set(window.map(({ process }) => process))) {
    const own = window.filter((reading) => reading.process === process);
    for (const [k, { upTo, count }] of own[own.length - 1][name].entries()) {
      counts.set(upTo, (counts.get(upTo) ?? 0) + count - (own[0][name][k]?.count ?? 0));
    }
  }
  return Array.from(counts, ([upTo, count]) => ({ upTo, count }));
}

export interface Quantile {
  seconds: number;
  /** It lies past the last bound, which is all that is known. */
  beyond: boolean;
}

/** Linear within a bucket, like Prometheus's `histogram_quantile`. */
export function quantileOf(buckets: Buckets, share: number): Quantile | undefined {
  const rank = share * (buckets.at(-1)?.count ?? 0);
  if (rank <= 0) return undefined;
  const at = buckets.findIndex(({ count }) => count >= rank);
  const { upTo, count } = buckets[at];
  const [from, below] = [buckets[at - 1]?.upTo ?? 0, buckets[at - 1]?.count ?? 0];
  return { seconds: from + (((upTo ?? from) - from) * (rank - below)) / (count - below), beyond: upTo === null };
}
