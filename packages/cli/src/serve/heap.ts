import { setFlagsFromString } from "node:v8";

const GROWTH = "--heap-growing-percent";

/**
 * Left to itself, V8 lets a heap grow by anything from 10% to 300% between full collections. Under steady traffic the
 * first holds up requests every few seconds, and in a bulk load the second wastes memory. V8 reads these flags at each
 * use, so unlike most they may be set while it runs.
 */
export function steadyTheHeap(growthPercent: number): void {
  if (!process.execArgv.some((argument) => argument.startsWith(GROWTH)))
    setFlagsFromString(`${GROWTH}=${growthPercent}`);
  // Otherwise every 64 MB of buffers sets off a full collection. Later versions do this by default, and lack the flag.
  if (process.versions.v8.startsWith("14.")) setFlagsFromString("--external-memory-accounted-in-global-limit");
}
