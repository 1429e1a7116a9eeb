import fc from "fast-check";
import { expect, test } from "vitest";
import { MemoryShard } from "../offline-engine.ts";
import { event, feed, openUsers, pack } from "../test-fixtures.ts";
import { readHistory } from "./history.ts";

async function add(store, times, first = 0) {
  const events = times.map((timestamp, k) => event("ali", "tea", "view", { id: `e${first + k}`, timestamp }));
  await feed(await openUsers(store), store, pack(events, first));
  return store;
}

const rising = (length, from = 0) => Array.from({ length }, (_, k) => from + k);

test("pages give every event once, the newest first, for any order of arrival and any ties", async () => {
  const anyOrder = fc.array(fc.nat(60), { maxLength: 500, size: "max" });
  const nearlyInOrder = anyOrder.map((delays) => delays.map((delay, k) => (k >> 3) + (delay === 0 ? 0 : 30)));
  const property = fc.asyncProperty(
    fc.oneof(anyOrder, nearlyInOrder),
    fc.integer({ min: 5, max: 140 }),
    async (times, n) => {
      const { read } = await add(new MemoryShard(), times);
      const found = [];
      let page = { interactions: [], cursor: undefined };
      do {
        const left = times.length - found.length;
        page = await readHistory(read, "ali", n, page.cursor);
        expect([page.interactions.length, page.cursor !== undefined]).toEqual([Math.min(n, left), left > n]);
        found.push(...page.interactions);
      } while (page.cursor);
      expect(found.map(({ time }) => time)).toEqual(times.toSorted((a, b) => b - a));
      expect(new Set(found.map(({ id }) => id)).size).toBe(times.length);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 80 });
});

test("events that arrive between two pages do not shift the second", async () => {
  const store = await add(new MemoryShard(), rising(100));
  const { cursor } = await readHistory(store.read, "ali", 30);
  await add(store, rising(100, 100), 100);
  const { interactions } = await readHistory(store.read, "ali", 100, cursor);
  expect(interactions.map(({ time }) => time)).toEqual(rising(70).reverse());
});

test("a page of a long history in time order reads only a few stored pages", async () => {
  const store = await add(new MemoryShard(), rising(5000));
  let fieldsRead = 0;
  const read = (table, fields) => {
    fieldsRead += fields.length;
    return store.read(table, fields);
  };
  const { cursor } = await readHistory(store.read, "ali", 1000);
  expect((await readHistory(read, "ali", 100, cursor)).interactions[0].time).toBe(3999);
  expect(fieldsRead).toBeLessThan(8);
});
