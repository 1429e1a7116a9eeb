import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Activity } from "./activity.ts";

const loop = vi.hoisted(() => ({ active: 0 }));
vi.mock("node:perf_hooks", () => ({ eventLoopUtilization: () => loop }));
beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function pass(active, idle) {
  loop.active += active;
  vi.advanceTimersByTime(active + idle);
}

/** For 2 s, two overlapping reads work and wait for so many milliseconds in all, and then other work follows. */
async function pressedBy(activity, { working, waiting, other }) {
  const read = () => activity.during(async () => pass(working / 2, waiting / 2));
  for (const end = performance.now() + 2000; performance.now() < end; pass(other, 0)) {
    await Promise.all([read(), read()]);
  }
  return activity.pressed;
}

test.each([
  [{ working: 40, waiting: 5, other: 5 }, true],
  [{ working: 20, waiting: 30, other: 0 }, false],
  [{ working: 20, waiting: 0, other: 30 }, false],
])("only work during reads presses a process: %j", async (cycle, pressed) => {
  expect(await pressedBy(new Activity(), cycle)).toBe(pressed);
});

test("pressure ends with the load", async () => {
  const activity = new Activity();
  expect(await pressedBy(activity, { working: 50, waiting: 0, other: 0 })).toBe(true);
  expect(await pressedBy(activity, { working: 1, waiting: 100, other: 0 })).toBe(false);
});
