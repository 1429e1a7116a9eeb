import { Registry } from "prom-client";
import { afterEach, expect, test, vi } from "vitest";
import { Arrivals, arrivalKey, timeArrivals } from "./arrivals.ts";

afterEach(() => vi.useRealTimers());

function shard() {
  vi.useFakeTimers({ now: 1_000_000 });
  const registry = new Registry();
  const arrivals = new Arrivals();
  let stored: Buffer;
  let offset = 0;
  return {
    follow: timeArrivals({ registry, store: { read: async () => [stored] } }, ["items-0"], async () => {}),
    publish(...times: number[]) {
      const messages = times.map((time) => ({ offset: offset++, key: arrivalKey([{ time }]) }));
      arrivals.note(messages, offset);
      stored = arrivals.take()[0].value;
    },
    async observed() {
      const { values } = await registry.getSingleMetric("eddy_event_visible_seconds").get();
      return values.filter(({ labels }) => labels.le === undefined).map(({ value }) => value);
    },
  };
}

test("each batch is timed once, though several commits are followed together", async () => {
  const { follow, publish, observed } = shard();
  await follow(0);
  publish(1_000_000);
  publish(1_001_000);
  vi.advanceTimersByTime(3000);
  await follow(0);
  await follow(0);
  expect(await observed()).toEqual([3 + 2, 2]);
});

test("what arrived before the replica had loaded is not timed", async () => {
  const { follow, publish, observed } = shard();
  publish(5);
  await follow(0);
  publish(6, 1_000_000);
  vi.advanceTimersByTime(1000);
  await follow(0);
  expect(await observed()).toEqual([1, 1]);
});

test("a large commit is sampled evenly", async () => {
  const { follow, publish, observed } = shard();
  await follow(0);
  publish(...Array.from({ length: 800 }, (_, k) => 1_000_000 + 10 * k));
  vi.advanceTimersByTime(8000);
  await follow(0);
  expect(await observed()).toEqual([8 + 7 + 6 + 5 + 4 + 3 + 2 + 1, 8]);
});
