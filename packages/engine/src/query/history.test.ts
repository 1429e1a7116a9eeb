import * as fc from "fast-check";
import { expect, test } from "vitest";
import { MemoryShard } from "../offline-engine.ts";
import { event, feed, openUsers, pack } from "../test-fixtures.ts";
import { findUser } from "./find-user.ts";
import { readHistory } from "./history.ts";

const readPage = async (read, count, cursor?) => readHistory(await findUser(() => read, "ali"), count, cursor);

async function add(store, times, first = 0) {
  const events = times.map((timestamp, k) => event("ali", "tea", "view", { id: `e${first + k}`, timestamp }));
  await feed(await openUsers(store), store, pack(events, first));
  return store;
}

const rising = (length, from = 0) => Array.from({ length }, (_, k) => from + k);

test("pages give every event once, the newest first, for any order of arrival and any ties", async () => {
  const anyOrder = fc.array(fc.nat(60), { maxLength: 500, size: "max" });
  const nearlyInOrder = anyOrder.map((delays) => delays.map((delay, k) => (k >> 3) + (delay === 0 ? 0 : 30)));
  const property = fc.property(
    fc.oneof(anyOrder, nearlyInOrder),
    fc.integer({ min: 5, max: 140 }),
    async (times, n) => {
      const { read } = await add(new MemoryShard(), times);
      const found = [];
      let page = { interactions: [], cursor: undefined };
      do {
        const left = times.length - found.length;
        page = await readPage(read, n, page.cursor);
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
  const { cursor } = await readPage(store.read, 30);
  await add(store, rising(100, 100), 100);
  const { interactions } = await readPage(store.read, 100, cursor);
  expect(interactions.map(({ time }) => time)).toEqual(rising(70).reverse());
});

const YEAR_2099 = Date.UTC(2099, 0);

test.each([
  ["in time order", rising(6200), true],
  ["sent backwards", rising(6200).reverse(), true],
  ["with dates in 2099", rising(6200).map((time) => (time % 20 ? time : YEAR_2099 + time)), true],
  ["shuffled", rising(6200).map((k) => (k * 2477) % 6200), false],
])("a long history %s is paged in order", async (_, times, inFewReads) => {
  const store = await add(new MemoryShard(), times);
  let fieldsRead = 0;
  const read = (table, fields) => {
    fieldsRead += fields.length;
    return store.read(table, fields);
  };
  const { cursor } = await readPage(store.read, 3000);
  const { interactions } = await readPage(read, 100, cursor);
  expect(interactions.map(({ time }) => time)).toEqual(times.toSorted((a, b) => b - a).slice(3000, 3100));
  if (inFewReads) expect(fieldsRead).toBeLessThan(25);
});
