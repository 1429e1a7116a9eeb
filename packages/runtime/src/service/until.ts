import type { Store } from "../store/store.ts";

/** Hints of commits can be missed, so watchers also look this often. */
const POLL_MS = 500;

/** Tests a condition after each commit to a shard, until it holds (true) or the deadline passes (false). */
export async function until(
  store: Store,
  shard: string,
  deadline: AbortSignal,
  condition: () => Promise<boolean>,
): Promise<boolean> {
  let wake = (): void => {};
  const unwatch = store.watch((changed) => changed === shard && wake());
  const poll = setInterval(() => wake(), POLL_MS);
  try {
    while (!deadline.aborted) {
      const woken = new Promise<void>((resolve) => {
        wake = resolve;
      });
      if (await condition()) return true;
      await woken;
    }
    return false;
  } finally {
    clearInterval(poll);
    unwatch();
  }
}

/** Gives the task's result, or undefined if it takes too long. Whatever it left running is told through its signal. */
export async function within<T>(ms: number, task: (deadline: AbortSignal) => Promise<T>): Promise<T | undefined> {
  const controller = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<undefined>((resolve) => {
    timer = setTimeout(() => resolve(undefined), ms);
  });
  return Promise.race([task(controller.signal), late]).finally(() => {
    clearTimeout(timer);
    controller.abort();
  });
}
