import { setFlagsFromString } from "node:v8";

const FLAG = "--heap-growing-percent";

/**
 * Left to itself, V8 lets a heap grow by anything from 10% to 300% between full collections. Under steady traffic the
 * first holds up requests every few seconds, and in a bulk load the second wastes memory. The flag is a number that V8
 * reads after each collection, so unlike most it may be set while it runs.
 */
export function steadyTheHeap(): void {
  if (!process.execArgv.some((argument) => argument.startsWith(FLAG))) setFlagsFromString(`${FLAG}=150`);
}
