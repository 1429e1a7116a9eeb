import { setTimeout } from "node:timers/promises";
import type { Learner } from "@eddy/engine";
import type { ServiceContext } from "@eddy/runtime";
import { inSpareTime } from "./spare-time.ts";

/** Below this, the exact scan takes under a millisecond, and the index saves too little to pay for its upkeep. */
const INDEXED_ITEMS = 200_000;
const SMALL_MS = 1000;

/** Builds the vector index once the catalogue is large, and keeps it fresh until the signal. */
export async function keepIndex(
  { space, vectorIndex }: Learner,
  logger: Pick<ServiceContext["logger"], "warn">,
  signal: AbortSignal,
  indexedItems: number = INDEXED_ITEMS,
): Promise<void> {
  try {
    while (space.index.size < indexedItems) await setTimeout(SMALL_MS, undefined, { signal });
    const { createGraph } = await import("./usearch-graph.ts");
    await inSpareTime(() => vectorIndex.step(createGraph), signal);
  } catch (error) {
    // Without upkeep, changed items pile up until the index gives way to the scan.
    if (!signal.aborted) logger.warn(`no vector index, so lists will scan every item: ${(error as Error).message}`);
  }
}
