import * as fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { Activity, QUIET_MS } from "./activity.ts";
import { Approach } from "./approach.ts";
import { Turn } from "./turn.ts";

const MB = 2 ** 20;

const newProcess = () => ({ activity: new Activity(), turn: new Turn() });

/** A shard with so many changed bytes, to which `arriving(slice)` adds before each slice. */
function backlog(unpublished, arriving = (_slice) => 0) {
  return {
    unpublished,
    slices: [],
    async anticipate(budget) {
      this.unpublished = Math.max(0, this.unpublished + arriving(this.slices.length) - budget);
      this.slices.push(budget);
      return this.unpublished;
    },
  };
}

async function approach(items) {
  const way = new Approach(items, newProcess());
  while (!(await way.step())) expect(items.slices.length).toBeLessThan(500);
  return items;
}

test("a large checkpoint waits for another to end, and a small one does not", () => {
  const shared = newProcess();
  const [first, second, small] = [50 * MB, 50 * MB, 1000].map((bytes) => new Approach(backlog(bytes), shared));
  expect([first, second, small, first].map((each) => each.mayStart())).toEqual([true, false, true, true]);
  small.end();
  expect(second.mayStart()).toBe(false);
  first.end();
  expect(second.mayStart()).toBe(true);
});

test("a silent shard rushes a large checkpoint only once the whole process is quiet", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const shared = newProcess();
  const ways = [50 * MB, 1000].map((bytes) => new Approach(backlog(bytes), shared));
  const rushing = () => ways.map((each) => each.mayRush());
  await shared.activity.during(async () => {
    vi.advanceTimersByTime(10 * QUIET_MS);
    expect(rushing()).toEqual([false, true]);
  });
  vi.advanceTimersByTime(QUIET_MS - 1);
  expect(rushing()).toEqual([false, true]);
  vi.advanceTimersByTime(1);
  expect(rushing()).toEqual([true, true]);
});

test.each([
  ["light traffic", () => 0.3 * MB],
  ["bursts", (slice) => (slice % 5 === 4 ? 3 * MB : 0)],
  ["traffic that keeps up with the usual slice", () => 1.5 * MB],
])("under %s, slices leave little for deltas to wait for", async (_, arriving) => {
  expect((await approach(backlog(50 * MB, arriving))).unpublished).toBeLessThanOrEqual(4 * MB);
});

test("in a bulk load, which no slice can gain on, it soon gives up", async () => {
  expect((await approach(backlog(50 * MB, () => 10 * MB))).slices.length).toBeLessThanOrEqual(3);
});

test("whatever arrives, slices end before they have written much more than twice the backlog", async () => {
  const property = fc.property(
    fc.nat(100),
    fc.nat(3000),
    fc.integer({ min: 1, max: 20 }),
    async (size, burst, every) => {
      const items = backlog(size * MB, (slice) => (slice % every === every - 1 && slice > 0 ? (burst * MB) / 100 : 0));
      const { slices } = await approach(items);
      expect(slices.reduce((sum, bytes) => sum + bytes) / MB).toBeLessThanOrEqual(2 * size + 14);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a checkpoint that publishing has made small no longer waits for its turn", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const [shared, items] = [newProcess(), backlog(50 * MB)];
  const waiting = new Approach(items, shared);
  shared.turn.take({});
  expect(waiting.mayStart()).toBe(false);
  items.unpublished = 1000;
  vi.advanceTimersByTime(1000);
  expect(waiting.mayStart()).toBe(true);
});
