import { pino } from "pino";
import { afterEach, expect, test, vi } from "vitest";
import { REST_MS, TICK_MS } from "./log.ts";
import { PartitionDriver } from "./partition-driver.ts";

afterEach(() => vi.useRealTimers());

test("a reader with nothing to do is seldom ticked, and a batch brings its tick forward", async () => {
  vi.useFakeTimers();
  const tick = vi.fn(async () => false);
  const reader = { start: 0, done: 0, read: async () => {}, tick };
  const driver = new PartitionDriver({ name: "p", logger: pino(), open: async () => reader, position: async () => 0 });
  const ticksIn = async (ms) => {
    tick.mockClear();
    await vi.advanceTimersByTimeAsync(ms);
    return tick.mock.calls.length;
  };
  expect(await ticksIn(TICK_MS)).toBe(1);
  expect(await ticksIn(5 * REST_MS)).toBe(5);

  tick.mockResolvedValueOnce(true).mockResolvedValueOnce(true);
  await driver.deliver(0, [], 1);
  expect(await ticksIn(10 * TICK_MS)).toBe(3);
  await driver.stop(true);
  expect(vi.getTimerCount()).toBe(0);
});
