import { setTimeout } from "node:timers/promises";
import { untilBeat } from "@eddy/runtime";

/** Work and rest take turns, so a task has a quarter of the process's time and a request waits for one turn at most. */
const MS = { work: 2, rest: 6, idle: 500 };

/** Repeats a short step, which tells if more is left to do, until the signal. */
export async function inSpareTime(step: () => boolean, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    let busy = true;
    for (const end = performance.now() + MS.work; busy && performance.now() < end;) busy = step();
    await setTimeout(busy ? MS.rest : untilBeat(MS.idle), undefined, { ref: false });
  }
}
