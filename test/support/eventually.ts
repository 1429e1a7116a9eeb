import { setTimeout as sleep } from "node:timers/promises";

/** Long enough for a consumer group to give up on a killed member, on a slow machine. */
const PATIENCE_MS = 90_000;

/** Repeats a check until it stops throwing. Unlike `vi.waitFor`, it also works outside the test runner. */
export async function eventually<T>(check: () => T | Promise<T>): Promise<T> {
  const deadline = performance.now() + PATIENCE_MS;
  for (let pause = 25; ; pause = Math.min(1.3 * pause, 150)) {
    try {
      return await check();
    } catch (error) {
      if (performance.now() > deadline) throw error;
    }
    await sleep(pause);
  }
}
