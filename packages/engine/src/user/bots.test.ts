import { LIMITS } from "@eddy/contracts";
import { expect, test, vi } from "vitest";
import { MemoryShard, OfflineEngine } from "../offline-engine.ts";
import { ARRIVAL, event, feed, generateEvents, historyOf, openUsers, pack, times, totalOf } from "../test-fixtures.ts";
import { HISTORY_PAGE, SNAPSHOT_EVENTS } from "./layout.ts";
import { readUserProgress } from "./progress.ts";
import { lessonsWanted, MOST_SEEN } from "./tutor.ts";

const DAY = 86_400_000;

test("a long history loads from its snapshot in bounded reads, to the same effect, and still knows every repeat", async () => {
  const events = generateEvents(3 * SNAPSHOT_EVENTS, 1, 900);
  const run = async (size, reopen) => {
    const store = new MemoryShard();
    let users = await openUsers(store);
    const deltas = [];
    for (let first = 0; first < events.length; first += size) {
      if (reopen) users = await openUsers(store);
      deltas.push(...(await feed(users, store, pack(events.slice(first, first + size), first))));
    }
    // Each message starts with three bytes of format and source.
    const emitted = Buffer.concat(deltas.map((message) => message.subarray(3)));
    return { store, emitted, counts: (await readUserProgress(store.read)).counts };
  };
  const [whole, pieces] = [await run(events.length, false), await run(2500, true)];
  expect(pieces.counts).toEqual(whole.counts);
  expect(pieces.emitted.equals(whole.emitted)).toBe(true);

  let fieldsRead = 0;
  const read = (table, fields) => {
    fieldsRead += fields.length;
    return pieces.store.read(table, fields);
  };
  await feed(await openUsers({ read } as MemoryShard), pieces.store, pack([event("user-0", "tea")], events.length));
  expect(fieldsRead).toBeLessThan(SNAPSHOT_EVENTS / HISTORY_PAGE + 10);
});

test("a history longer than one step moves whole, and is removed whole", async () => {
  const engine = await OfflineEngine.open();
  const count = SNAPSHOT_EVENTS + 1500;
  await engine.send(times(count, (k) => event("bot", `item-${k % 300}`, "view", { timestamp: ARRIVAL - k })));
  await engine.send([{ kind: "merge", from: "bot", into: "ali" }]);
  expect([(await historyOf(engine, "ali")).length, await totalOf(engine, "applied")]).toEqual([count, count]);
  await engine.send([{ kind: "forget", userId: "ali" }]);
  const tables = engine.userStores.flatMap(({ fields }) => [...fields.keys()].map((field) => field.split(" ")[0]));
  expect(new Set(tables)).toEqual(new Set(["graves", "progress", "rolls", "tombstones"]));
});

test("past the limit on items, a crawler's events are kept and teach nothing", async () => {
  const store = new MemoryShard();
  const crawl = times(LIMITS.itemsPerUser + 1, (k) => event("bot", `item-${k}`));
  const users = await openUsers(store);
  await feed(users, store, pack(crawl.slice(0, -2)));
  const [last] = await feed(users, store, pack(crawl.slice(-2, -1), crawl.length));
  const past = await feed(users, store, pack(crawl.slice(-1), crawl.length + 1));
  expect((await readUserProgress(store.read)).counts.applied).toBe(crawl.length);
  expect([last.length > 300, past]).toEqual([true, []]);
});

test("the ranker stops studying a user who has met very many items", async () => {
  const engine = await OfflineEngine.open();
  await engine.send([event("ali", "tea"), event("ali", "jam"), ...times(MOST_SEEN, (k) => event("bot", `item-${k}`))]);
  const study = vi.spyOn(engine.replica.learner.models.get("hybrid"), "study");
  for (const itemId of ["tea", "jam"]) await engine.send([event("bot", itemId)]);
  expect(study).toHaveBeenCalledTimes(1);
});

test.each([1, 8, 44])("a pressed process studies 1 event in 64, in batches of %i", async (size) => {
  const engine = await OfflineEngine.open();
  await engine.send([event("ali", "tea")]);
  const study = vi.spyOn(engine.replica.learner.models.get("hybrid"), "study");
  for (let from = 0; from < 1408; from += size) {
    const batch = times(size, (k) => event(`user-${from + k}`, "tea"));
    await engine.send(batch, (commands) => lessonsWanted(commands, true));
  }
  expect(Math.abs(study.mock.calls.length - 1408 / 64)).toBeLessThanOrEqual(2);
});

test.each([
  [
    "repeats a pair for ever",
    (k) => event("bot", k % 2 ? "tea" : "spam", "purchase", { timestamp: ARRIVAL - DAY * (3000 - k) }),
  ],
  ["likes and dislikes by turns", (k) => event("bot", k % 4 < 2 ? "tea" : "spam", k % 2 ? "like" : "dislike")],
  ["touches every item", (k) => event("bot", k % 2 ? "tea" : `spam-${k}`, "purchase")],
  [
    "writes from 2099",
    (k) => event("bot", k % 2 ? "tea" : "spam", "purchase", { timestamp: Date.UTC(2099, 0) + DAY * k }),
  ],
  ["writes from 1970", (k) => event("bot", k % 2 ? "tea" : "spam", "purchase", { timestamp: DAY * k })],
])("a bot that %s does not outweigh twenty customers", async (_, botEvent) => {
  const engine = await OfflineEngine.open();
  await engine.send(times(20, (k) => ["tea", "jam"].map((itemId) => event(`u${k}`, itemId, "purchase"))).flat());
  await engine.send([...times(3000, botEvent), event("ali", "tea")]);
  for (const model of ["hybrid", "item-knn", "popular", "trending"] as const) {
    expect((await engine.recommend("ali", { model }))[0].itemId, model).toBe("jam");
  }
});

test("an item in every history does not crowd out what goes together", async () => {
  const engine = await OfflineEngine.open();
  const baskets = times(1000, (k) =>
    ["bag", `left-${k % 50}`, `right-${k % 50}`].map((itemId) => event(`u${k}`, itemId)),
  );
  await engine.send([...baskets.flat(), event("ali", "left-7")]);
  expect((await engine.recommend("ali", { model: "item-knn" }))[0].itemId).toBe("right-7");
});
