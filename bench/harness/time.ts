import { setTimeout } from "node:timers/promises";

export async function secondsOf(task: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await task();
  return (performance.now() - started) / 1000;
}

export const sleep = (seconds: number): Promise<void> => setTimeout(1000 * seconds);

/** Looks ever more rarely, since looking takes from the measured cores. It is late by `leastMs` or `slack` at most. */
export async function until(
  what: string,
  condition: () => Promise<boolean>,
  { leastMs = 50, slack = 0.02, patienceSeconds = 600 } = {},
): Promise<void> {
  const started = performance.now();
  while (!(await condition())) {
    const waited = performance.now() - started;
    if (waited > 1000 * patienceSeconds) throw new Error(`waited ${patienceSeconds} s for ${what}`);
    await setTimeout(Math.max(leastMs, slack * waited));
  }
}

/**
 * An open loop: starts `task` at a fixed rate, whether or not earlier ones have ended, and tells it when it was due.
 * Resolves once all have ended. The first failure ends the loop.
 */
export async function atRate(
  perSecond: number,
  seconds: number,
  task: (turn: number, dueAt: number) => Promise<unknown>,
): Promise<void> {
  const started = performance.now();
  const failures: unknown[] = [];
  let running = 0;
  for (let turn = 0; turn < perSecond * seconds && failures.length === 0; turn++) {
    const dueAt = started + (1000 * turn) / perSecond;
    while (performance.now() < dueAt) await setTimeout(Math.max(0, dueAt - performance.now()));
    running++;
    task(turn, dueAt).then(
      () => running--,
      (error: unknown) => {
        failures.push(error);
        running--;
      },
    );
  }
  await until("the last answers", async () => running === 0, { leastMs: 1 });
  if (failures.length > 0) throw failures[0];
}
