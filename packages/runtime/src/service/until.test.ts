import { expect, test } from "vitest";
import { within } from "./until.ts";

test("a task that takes too long gives undefined, and is told", async () => {
  let signal: AbortSignal | undefined;
  const result = await within(1, (deadline) => {
    signal = deadline;
    return new Promise(() => {});
  });
  expect([result, signal?.aborted]).toEqual([undefined, true]);
});

test("what a failed task left running is told to stop", async () => {
  let signal: AbortSignal | undefined;
  const failing = within(60_000, async (deadline) => {
    signal = deadline;
    throw new Error("one shard failed");
  });
  await expect(failing).rejects.toThrow("one shard failed");
  expect(signal?.aborted).toBe(true);
});
