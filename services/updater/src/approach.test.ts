import { expect, test } from "vitest";
import { Approach } from "./approach.ts";
import { Turn } from "./turn.ts";

const MB = 2 ** 20;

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
  const way = new Approach(items, new Turn());
  while (!(await way.step())) expect(items.slices.length).toBeLessThan(500);
  return items;
}

test("a large checkpoint waits for another to end, and a small one does not", () => {
  const turn = new Turn();
  const [first, second, small] = [50 * MB, 50 * MB, 1000].map((bytes) => new Approach(backlog(bytes), turn));
  expect([first, second, small, first].map((each) => each.mayStart())).toEqual([true, false, true, true]);
  small.end();
  expect(second.mayStart()).toBe(false);
  first.end();
  expect(second.mayStart()).toBe(true);
});

test.each([
  ["light traffic", () => 0.3 * MB],
  ["bursts", (slice) => (slice % 5 === 4 ? 3 * MB : 0)],
  ["traffic that keeps up with the least slice", () => MB],
])("under %s, slices leave little for deltas to wait for", async (_, arriving) => {
  expect((await approach(backlog(50 * MB, arriving))).unpublished).toBeLessThanOrEqual(4 * MB);
});

test("in a bulk load, which no slice can gain on, it soon gives up", async () => {
  expect((await approach(backlog(50 * MB, () => 10 * MB))).slices).toEqual([MB, MB, 2 * MB, 4 * MB]);
});
