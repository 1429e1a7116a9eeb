import { expect, test, vi } from "vitest";
import { Outbox } from "./outbox.ts";

test("it batches, holds no more than its capacity while the log is down, and recovers", async () => {
  const batches = [];
  let recover = () => {};
  const recovered = new Promise((resolve) => {
    recover = resolve;
  });
  const onDrop = vi.fn();
  const outbox = new Outbox({ capacity: 5, batch: 2, send: (records) => batches.push(records) && recovered, onDrop });
  expect([0, 1, 2, 3, 4, 5, 6].filter((record) => outbox.add(record, 1))).toEqual([0, 1, 2, 3, 4]);
  expect(onDrop).toHaveBeenCalledTimes(2);
  await vi.waitFor(() => expect(batches).toEqual([[0, 1], [2, 3], [4]]));
  recover();
  await recovered;
  expect(outbox.add(7, 5)).toBe(true);
});
