import * as fc from "fast-check";
import { expect, test } from "vitest";
import { MemoryShard, OfflineEngine } from "../offline-engine.ts";
import { findUser } from "../query/find-user.ts";
import { readUser } from "../query/records.ts";
import {
  ARRIVAL,
  change,
  engineWith,
  event,
  feed,
  generateEvents,
  historyOf,
  idsOf,
  openUsers,
  pack,
  times,
} from "../test-fixtures.ts";
import { readUserProgress } from "./user-shard.ts";

const at = (minutes) => ARRIVAL - 86_400_000 + 60_000 * minutes;

/** The popularity of each item. */
async function scoresAfter(events) {
  const engine = await OfflineEngine.open();
  await engine.send(events);
  const list = await engine.recommend("nobody", { model: "popular" });
  return Object.fromEntries(list.map(({ itemId, score }) => [itemId, Number(score.toFixed(4)) + 0]));
}

test.each([
  ["the same id at another time and value", { id: "o1", timestamp: at(0) }, { timestamp: at(1), value: 2 }, 1],
  ["no id and the same time", { timestamp: at(0), value: 2 }, { revenue: 5 }, 1],
  ["the same id and another item", { id: "o1" }, { itemId: "milk" }, 2],
  ["the same id and another user", { id: "o1" }, { userId: "bo" }, 2],
  ["the same id and another type", { id: "o1" }, { type: "cart" }, 2],
  ["another id at the same time", { id: "o1", timestamp: at(0) }, { id: "o2" }, 2],
  ["ids that would run together", { itemId: "a", id: "bc" }, { itemId: "ab", id: "c" }, 2],
  ["no id and another time", { timestamp: at(0) }, { timestamp: at(0) + 1 }, 2],
  ["no id and another value", { timestamp: at(0), value: 1 }, { value: 2 }, 2],
  ["no id and no time", {}, {}, 2],
])("a second event with %s: %j, %j count as %i, also after a restart", async (_, first, difference, applied) => {
  const store = new MemoryShard();
  const original = event("ali", "tea", "purchase", first);
  await feed(await openUsers(store), store, pack([original]));
  await feed(await openUsers(store), store, pack([{ ...original, ...difference }], 1));
  expect((await readUserProgress(store.read)).counts).toMatchObject({ applied, duplicate: 2 - applied });
});

test("the newest rating stands, in whatever order ratings arrive", async () => {
  const others = [event("bo", "milk", "rating", { value: 1 }), event("bo", "jam", "rating", { value: 5 })];
  const ratings = [5, 1, 4, 2].map((value, k) => event("ali", "tea", "rating", { value, timestamp: at(k) }));
  const expected = await scoresAfter([...others, ratings[3]]);
  expect(await scoresAfter([...others, ratings[0]])).not.toEqual(expected);
  const property = fc.property(fc.shuffledSubarray(ratings, { minLength: 4 }), async (order) => {
    expect(await scoresAfter([...others, ...order])).toEqual(expected);
  });
  await fc.assert(property, { seed: 1, numRuns: 12 });
});

test.each([
  [["purchase", "purchase"], 1],
  [["purchase", "refund"], 0],
  [["refund", "purchase"], 0],
  [["purchase", "purchase", "refund"], 1],
  [["view", "purchase", "refund"], 0.3],
  [["like", "dislike"], -1],
  [["impression"], 0],
])("%j leaves an interest of %d", async (types, tea) => {
  expect(await scoresAfter(types.map((type) => event("ali", "tea", type)))).toEqual({ tea });
});

test("80,000 units count for more than one, and less than three buyers", async () => {
  const { tea } = await scoresAfter([event("ali", "tea", "purchase", { value: 80_000 })]);
  expect(tea).toBeGreaterThan(1);
  expect(tea).toBeLessThan(3);
});

test("a tiny cache of users stores and emits the same bytes as a large one", async () => {
  const events = generateEvents(4000, 6, 900);
  const run = async (cachedEvents) => {
    const store = new MemoryShard();
    const users = await openUsers(store, cachedEvents);
    const deltas = [];
    for (let first = 0; first < events.length; first += 97) {
      deltas.push(...(await feed(users, store, pack(events.slice(first, first + 97), first))));
    }
    const stored = [...store.fields].map(([field, value]) => [field, value.toString("hex")]);
    return { deltas: deltas.map((bytes) => bytes.toString("hex")), stored: Object.fromEntries(stored) };
  };
  expect(await run(2)).toEqual(await run(100_000));
});

test.each([1, 31, 32, 33, 64, 65, 300])(
  "a user with %i events has each once, however they are cut into batches",
  async (count) => {
    const events = times(count, (k) => event("ali", `item-${k}`, "view", { timestamp: at(k) }));
    for (const size of [1, 7, count]) {
      const engine = await engineWith([change("put", { itemId: "unseen" })]);
      for (let from = 0; from < count; from += size) await engine.send([...events.slice(from, from + size), events[0]]);
      expect(idsOf(await historyOf(engine, "ali")).reverse()).toEqual(idsOf(events));
      expect(idsOf(await engine.recommend("ali"))).toEqual(["unseen"]);
    }
  },
);

test("a user counts once, whether known from a record, from events or from both", async () => {
  const store = new MemoryShard();
  const user = { userId: "ali", attributes: { age: 30 } };
  await feed(await openUsers(store), store, pack([{ kind: "user", user }, event("bo", "tea")]));
  await feed(await openUsers(store), store, pack([event("ali", "tea")], 2));
  expect((await readUserProgress(store.read)).counts.users).toBe(2);
  const records = await Promise.all(
    ["ali", "bo", "cy"].map((userId) => findUser(() => store.read, userId).then(readUser)),
  );
  expect(records).toEqual([user, { userId: "bo" }, undefined]);
});
