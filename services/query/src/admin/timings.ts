import { randomUUID } from "node:crypto";
import type { Buckets, Timings } from "@eddy/contracts";
import type { ServiceContext } from "@eddy/runtime";

type Registry = ServiceContext["registry"];
type Labels = Partial<Record<string, string | number>>;

const PROCESS = randomUUID();
const LIST_ROUTES: unknown[] = ["/v1/recommendations", "/v1/similar-items"];

/** Adds up the wanted series of a histogram. */
async function bucketsOf(registry: Registry, name: string, wanted: (labels: Labels) => boolean): Promise<Buckets> {
  const counts = new Map<number | null, number>();
  for (const { labels, value } of (await registry.getSingleMetric(name)?.get())?.values ?? []) {
    if (labels.le === undefined || !wanted(labels)) continue;
    const upTo = labels.le === "+Inf" ? null : Number(labels.le);
    counts.set(upTo, (counts.get(upTo) ?? 0) + value);
  }
  return counts.get(null) ? Array.from(counts, ([upTo, count]) => ({ upTo, count })) : [];
}

export async function readTimings(registry: Registry): Promise<Timings> {
  // A refusal is quick, and would flatter the figure.
  const isList = ({ route, status }: Labels): boolean => LIST_ROUTES.includes(route) && Number(status) === 200;
  return {
    process: PROCESS,
    latency: await bucketsOf(registry, "eddy_http_request_duration_seconds", isList),
    freshness: await bucketsOf(registry, "eddy_event_visible_seconds", () => true),
  };
}
