import { setTimeout } from "node:timers/promises";
import type { Learner } from "@eddy/engine";
import type { ServiceContext } from "@eddy/runtime";

/** Below this, the exact scan takes under a millisecond, and the index saves too little to pay for its upkeep. */
const INDEXED_ITEMS = 200_000;
/** Work and rest take turns, so upkeep has a quarter of the process's time and a request waits for one turn at most. */
const MS = { work: 2, rest: 6, idle: 100, small: 1000 };

/** Builds the vector index once the catalogue is large, and keeps it fresh until the signal. */
export async function keepIndex(
  { space, vectorIndex }: Learner,
  logger: Pick<ServiceContext["logger"], "warn">,
  signal: AbortSignal,
  indexedItems: number = INDEXED_ITEMS,
): Promise<void> {
  try {
    while (space.index.size < indexedItems) await setTimeout(MS.small, undefined, { signal });
    const { createGraph } = await import("./usearch-graph.ts");
    for (;;) {
      let busy = true;
      for (const end = performance.now() + MS.work; busy && performance.now() < end; ) {
        busy = vectorIndex.step(createGraph);
      }
      await setTimeout(busy ? MS.rest : MS.idle, undefined, { signal });
    }
  } catch (error) {
    // Without upkeep, changed items pile up until the index gives way to the scan.
    if (!signal.aborted) logger.warn(`no vector index, so lists will scan every item: ${(error as Error).message}`);
  }
}
