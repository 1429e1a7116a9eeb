import { readdirSync } from "node:fs";
import { constants, getPriority, setPriority } from "node:os";
import type { Logger } from "@eddy/runtime";

/**
 * For a process that serves no lists. Where cores are shared, a batch or a compiler would otherwise hold up requests for
 * tens of milliseconds. A priority that the operator has set stays.
 */
export function giveWayToLists(logger: Logger): void {
  if (getPriority() !== constants.priority.PRIORITY_NORMAL) return;
  try {
    // Linux keeps a priority for each thread, and V8's are running already.
    const ids = process.platform === "linux" ? readdirSync("/proc/self/task").map(Number) : [process.pid];
    for (const id of ids) setPriority(id, constants.priority.PRIORITY_BELOW_NORMAL);
  } catch (error) {
    logger.warn(`cannot lower its priority: ${(error as Error).message}`);
  }
}
