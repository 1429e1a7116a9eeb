import { setTimeout as sleep } from "node:timers/promises";

/** Settles as `work` does, or rejects after `ms`. The work itself goes on. */
export function answerWithin<T>(ms: number, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("no answer in time")), ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Waits for `work`, but no longer than `ms`, and tells whether it succeeded by then. */
export function succeedsWithin(ms: number, work: Promise<unknown>): Promise<boolean> {
  return answerWithin(ms, work).then(
    () => true,
    () => false,
  );
}

/** Pauses for 50 ms, doubled for each earlier failure, up to 2 s. Ends early on `signal`. */
export async function backOff(failures: number, signal?: AbortSignal): Promise<void> {
  await sleep(Math.min(50 * 2 ** failures, 2_000), undefined, { signal }).catch(() => {});
}
