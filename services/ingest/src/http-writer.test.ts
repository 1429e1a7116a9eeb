import { LIMITS } from "@eddy/contracts";
import { afterEach, expect, test, vi } from "vitest";
import { HttpWriter } from "./http-writer.ts";

afterEach(() => vi.useRealTimers());

test("a slow log gets a bounded backlog, which counts even after its callers have given up", async () => {
  vi.useFakeTimers();
  let confirm: () => void;
  const confirmed = new Promise((resolve) => {
    confirm = resolve;
  });
  let held = 0;
  const append = (_topic, _partition, entries) => {
    for (const { value } of entries) held += value.length;
    return confirmed;
  };
  const writer = new HttpWriter({ shards: 2, topics: {}, log: { append } }, {});
  const items = Array(20).fill({ kind: "item", action: "put", item: { itemId: "a", text: "x".repeat(50_000) } });
  const write = async () => writer.write(items, false);

  const answers = Promise.allSettled(Array.from({ length: 200 }, write));
  await vi.advanceTimersByTimeAsync(10_000);
  expect(new Set((await answers).map(({ reason }) => reason.status))).toEqual(new Set([503]));
  expect(held / LIMITS.unconfirmedBytes).toBeCloseTo(1, 1);
  await expect(write()).rejects.toThrow("Nothing was stored: the log is behind");

  confirm();
  await vi.advanceTimersByTimeAsync(0);
  expect(await write()).toBe(202);
});
