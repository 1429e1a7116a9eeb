import { MODEL_NAMES } from "@eddy/models";
import { describe, expect, test } from "vitest";
import { Replica } from "../item/replica.ts";
import { OfflineEngine } from "../offline-engine.ts";
import { change, event, generateEvents, idsOf, names, seeded } from "../test-fixtures.ts";
import { Recommender } from "./recommender.ts";

/** 400 items with events, and 15 rare ones with none. */
const shop = await OfflineEngine.open();
await shop.send(names("rare", 15).map((itemId) => change("put", { itemId, categories: ["rare"] })));
await shop.send(generateEvents(5000, 100, 400));
await shop.send([change("patch", { itemId: "item-2", available: false }), change("delete", { itemId: "item-3" })]);
shop.checkpoint();

describe.each(MODEL_NAMES)("%s", (model) => {
  test("gives a full list with no repeats, to anyone and for any basket", async () => {
    for (const userId of ["user-1", "stranger"]) {
      for (const basket of [[], ["item-1", "item-9"], ["rare-1"], ["unknown"]]) {
        const list = await shop.recommend(userId, { model, basket, n: 300, explore: 0.2 }, { random: seeded(1) });
        expect([list.length, new Set(idsOf(list)).size]).toEqual([300, 300]);
        expect(list.filter(({ itemId, score }) => basket.includes(itemId) || !Number.isFinite(score))).toEqual([]);
      }
    }
  });

  test("leaves out excluded, unavailable and deleted items, and nothing else", async () => {
    const request = { model, n: 1000, exclude: ["item-0", "item-1", "unknown"], explore: 0.1 };
    const list = await shop.recommend("stranger", request, { random: seeded(1) });
    expect(idsOf(list).sort()).toEqual([...names("item", 400).slice(4), ...names("rare", 15)].sort());
  });

  test("fills a list from a category that no one has touched", async () => {
    for (const explore of [0, 0.5, 1]) {
      const list = await shop.recommend("user-1", { model, category: "rare", explore }, { random: seeded(1) });
      expect(idsOf(list)).toEqual(Array(10).fill(expect.stringMatching(/^rare/)));
    }
  });

  test("gives the same list on every replica, whatever was served in between", async () => {
    const replica = new Replica(2);
    for (const shard of [1, 0]) await replica.follow(shard, shop.itemStores[shard].read);
    const recommender = new Recommender(replica.learner);
    for (const userId of ["user-1", "user-2", "stranger"]) {
      await shop.recommend("user-3", { explore: 1 }, { random: seeded(1) });
      const list = await shop.recommend(userId, { model, n: 100 });
      expect(await shop.recommend(userId, { model, n: 100 }, { recommender })).toEqual(list);
    }
  });
});

test.each([
  [1, 0.25],
  [10, 0.15],
  [10, 1],
  [10, 0],
])("lists of %i explore in a share of %d of their slots", async (n, explore) => {
  const random = seeded(7);
  let explored = 0;
  for (let round = 0; round < 500; round++) {
    const list = await shop.recommend("user-1", { model: "popular", n, explore }, { random });
    explored += list.filter(({ source }) => source === "explore").length;
  }
  expect(explored / (500 * n)).toBeCloseTo(explore, n === 1 ? 1 : 1.7);
});

test("seen items are left out of a history of thousands, as it grows", async () => {
  const engine = await OfflineEngine.open();
  const items = names("item", 3100);
  await engine.send(items.map((itemId) => change("put", { itemId })));
  let seen = 0;
  for (const end of [2200, 2304, 2305, 3090]) {
    await engine.send(items.slice(seen, end).map((itemId) => event("ali", itemId)));
    seen = end;
    expect(idsOf(await engine.recommend("ali", { n: 1000 })).sort()).toEqual(items.slice(end).sort());
  }
  expect(await engine.recommend("ali", { n: 1000, seen: "include" })).toHaveLength(1000);
});

test("an impression does not make an item seen, and a dislike does", async () => {
  const engine = await OfflineEngine.open();
  await engine.send([event("ali", "tea", "impression"), event("ali", "jam", "dislike")]);
  expect(idsOf(await engine.recommend("ali"))).toEqual(["tea"]);
});

test("what one list leaves out is in every later list that may hold it", async () => {
  const engine = await OfflineEngine.open();
  await engine.send([event("ali", "tea"), event("bo", "jam")]);
  const count = async (userId, more = {}) => (await engine.recommend(userId, { model: "popular", ...more })).length;
  for (let between = 252; between < 258; between++) {
    expect(await count("ali")).toBe(1);
    for (let list = 0; list < between; list++) await count("new", { candidates: ["jam"] });
    expect(await count("new")).toBe(2);
  }
});
