import { itemFilterSchema } from "@eddy/contracts";
import { MODEL_NAMES } from "@eddy/models";
import * as fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { OfflineEngine } from "../offline-engine.ts";
import { ARRIVAL, change, event, generateEvents, idsOf, range, seeded, times } from "../test-fixtures.ts";
import { Head } from "../user/head.ts";
import { cursorAfter, readCursor } from "./list/cursor.ts";
import { Explorer } from "./list/explorer.ts";

const DAY = 86_400_000;
const where = (text) => itemFilterSchema.parse(text);

/** Items i0, i1 and so on, in order of popularity. */
async function ladder(length, recordOf = () => ({})) {
  const engine = await OfflineEngine.open();
  await engine.send(times(length, (k) => change("put", { itemId: `i${k}`, ...recordOf(k) })));
  await engine.send(times(length, (k) => times(length - k, (user) => event(`fan-${user}`, `i${k}`))).flat());
  const list = (request = {}, userId = "ali") => engine.recommend(userId, { model: "popular", ...request });
  return { engine, list, ids: async (request, userId) => idsOf(await list(request, userId)) };
}

async function pageThrough(list, request, between = () => {}) {
  const pages = [];
  for (let after = []; after; await between()) {
    const page = await list({ ...request, after });
    pages.push(idsOf(page));
    const cursor = cursorAfter({ ...request, after }, page);
    after = cursor && readCursor(cursor);
  }
  return pages;
}

const shop = await OfflineEngine.open();
const recordOf = (k) => ({ attributes: { number: k }, groupId: k < 200 ? `g${k % 40}` : undefined });
await shop.send(times(3000, (k) => change("put", { itemId: `item-${k}`, ...recordOf(k) })));
await shop.send(generateEvents(4000, 100, 300));

describe.each(MODEL_NAMES)("%s", (model) => {
  const list = (request) => shop.recommend("user-1", { model, ...request }, { random: seeded(3) });

  test("pages through the few items of a filter, once each, whatever bends the order", async () => {
    const filter = where("number >= 2975");
    const boosts = [{ filter: where("number > 2990"), factor: 5 }];
    for (const more of [{}, { explore: 0.5 }, { explore: 1 }, { diversity: 0.5, popularity: -0.5, boosts }]) {
      const pages = await pageThrough(list, { n: 10, filter, ...more });
      expect(pages.map((page) => page.length)).toEqual([10, 10, 5]);
      expect(pages.flat().sort()).toEqual(times(25, (k) => `item-${2975 + k}`));
    }
  });

  test("gives one item of each group, across pages", async () => {
    const pages = await pageThrough(list, { n: 15, filter: where("groupId != null"), seen: "include", explore: 0.2 });
    const groups = pages.flat().map((id) => Number(id.slice(5)) % 40);
    expect(groups.sort((a, b) => a - b)).toEqual(range(40));
  });

  test("re-ranks exactly the candidates, with unknown ones last, and a reason for each", async () => {
    const known = ["item-2999", "item-7", "item-47", "item-250", "item-1500"];
    const candidates = ["z", ...known, "a", "item-7", "z"];
    for (const basket of [[], ["item-1"]]) {
      const ranked = await list({ candidates, basket, seen: "include", onePerGroup: false, explain: true });
      expect(idsOf(ranked.slice(0, 5)).sort()).toEqual([...known].sort());
      expect(idsOf(ranked.slice(5))).toEqual(["z", "a"]);
      const scores = ranked.slice(0, 5).map(({ score }) => score);
      expect(scores).toEqual(scores.filter(Number.isFinite).sort((a, b) => b - a));
      for (const { reason } of ranked) expect(reason.text).toMatch(/\w/);
    }
  });
});

test("a cached filter follows every change to the catalogue", async () => {
  const engine = await OfflineEngine.open();
  const filter = where("price < 3");
  const prices = new Map();
  const step = fc.array(fc.tuple(fc.nat(700), fc.option(fc.nat(80))), { maxLength: 60, size: "max" });
  for (const changes of await fc.sample(step, { seed: 1, numRuns: 40 })) {
    await engine.send(
      changes.map(([k, price]) =>
        change(price === null ? "delete" : "put", { itemId: `i${k}`, attributes: { price } }),
      ),
    );
    for (const [k, price] of changes) prices.set(`i${k}`, price ?? Number.NaN);
    const expected = [...prices].filter(([, price]) => price < 3).map(([id]) => id);
    for (const _ of range(2))
      expect(idsOf(await engine.recommend("ali", { filter, n: 99 })).sort()).toEqual(expected.sort());
  }
});

test("a rare filter is tested once for each item, however many lists use it", async () => {
  const filter = where("number == 17 or number == 2017");
  const tested = vi.spyOn(filter, "test");
  for (const userId of ["user-1", "user-2", "user-3"]) await shop.recommend(userId, { filter, explore: 0.5 });
  expect(tested).toHaveBeenCalledTimes(3000);
});

describe("a cursor", () => {
  test("repeats nothing while the models move, to the end of the catalogue", async () => {
    const list = (more) => shop.recommend("stranger", more);
    let round = 0;
    const move = () => shop.send(generateEvents(200 + round++, 50, 2000));
    const ids = (await pageThrough(list, { n: 333, onePerGroup: false }, move)).flat();
    expect(ids.length).toBeGreaterThan(1500);
    expect(new Set(ids).size).toBe(ids.length);
  });

  test("ends at its depth, within 54,000 characters", () => {
    const page = [{ key: 1, record: undefined }];
    const cursorAt = (served) => cursorAfter({ n: 1, after: Array(served - 1).fill(0) }, page);
    expect([readCursor(cursorAt(9999)).length, cursorAt(9999).length < 54_000]).toEqual([9999, true]);
    expect(cursorAt(10_000)).toBeUndefined();
  });

  test("is refused if it is cut or altered", async () => {
    const cursor = cursorAfter({ n: 11 }, await shop.recommend("user-1", { n: 11, onePerGroup: false }));
    for (let end = 0; end < cursor.length; end++) expect(readCursor(cursor.slice(0, end))).toBeUndefined();
    expect(readCursor((cursor[0] === "A" ? "B" : "A") + cursor.slice(1))).toBeUndefined();
  });
});

test("a boost divides a place, and a strong one reaches any depth", async () => {
  const { ids, list } = await ladder(260, (k) => ({ attributes: { k } }));
  const boost = (k, factor) => ({ boosts: [{ filter: where(`k == ${k}`), factor }] });
  expect((await ids(boost(29, 3.1))).indexOf("i29")).toBe(9);
  expect((await ids(boost(0, 0.22))).indexOf("i0")).toBe(3);
  expect(await ids(boost(259, 2))).not.toContain("i259");
  const [first] = await list({ ...boost(259, 1000), explain: true });
  expect(first).toMatchObject({ itemId: "i259", reason: { boosts: [{ filter: "k == 259", factor: 1000 }] } });
});

test("pins hold their positions across pages, and obey the request", async () => {
  const { ids, list } = await ladder(20);
  const pins = [
    { itemId: "gone", position: 1 },
    { itemId: "i19", position: 2 },
    { itemId: "i18", position: 5 },
  ];
  const pages = await pageThrough(list, { n: 3, pins });
  expect(pages.flat().slice(0, 6)).toEqual(["i0", "i19", "i1", "i2", "i18", "i3"]);
  expect(pages.flat()).toHaveLength(20);
  expect((await ids({ pins, explore: 1 }))[1]).toBe("i19");
  expect(await ids({ pins, exclude: ["i19"] })).not.toContain("i19");
});

test("diversity spreads a list over categories, and keeps the best item first", async () => {
  const { list } = await ladder(60, (k) => ({ categories: [`c${Math.floor(k / 12)}`] }));
  const categories = async (diversity) => (await list({ n: 5, diversity })).map(({ record }) => record.categories[0]);
  expect(await categories(0)).toEqual(Array(5).fill("c0"));
  expect(await categories(0.5)).toEqual(["c0", "c1", "c2", "c3", "c4"]);
});

test("the popularity weight moves a list towards or away from the best sellers", async () => {
  const { index } = shop.replica.learner.space;
  const fame = async (popularity) => {
    const list = await shop.recommend("user-2", { model: "item-knn", popularity, n: 20 });
    return list.reduce((sum, { key }) => sum + shop.replica.learner.popular.users(index.find(key)), 0);
  };
  expect(await fame(-1)).toBeLessThan(await fame(0));
  expect(await fame(1)).toBeGreaterThan(await fame(0));
});

test("an ignored item sinks for that user alone, until they respond", async () => {
  const { engine, ids } = await ladder(30);
  const places = [];
  for (const _ of range(6)) {
    await engine.send([event("ali", "i0", "impression")]);
    places.push((await ids()).indexOf("i0"));
  }
  expect(places).toEqual([0, 0, 1, 5, -1, -1]);
  expect([(await ids({}, "bo"))[0], (await ids({ sinkIgnored: false }))[0]]).toEqual(["i0", "i0"]);
  expect(await ids({ n: 30 })).toHaveLength(30);
  await engine.send([event("ali", "i0", "click")]);
  expect((await ids({ seen: "include" }))[0]).toBe("i0");
});

test("a head remembers a bounded number of ignored items", async () => {
  const engine = await OfflineEngine.open();
  await engine.send(times(900, (k) => event("ali", `i${k % 300}`, "impression")));
  const [head] = await engine.storeOf("ali").read("heads", ["ali"]);
  expect(head.length - new Head(head).openPage.length).toBeLessThan(600);
});

test("rules say which types of event make an item seen, and for how long", async () => {
  const { engine, ids } = await ladder(6);
  const ago = (days, itemId, type) => event("ali", itemId, type, { timestamp: ARRIVAL - days * DAY });
  await engine.send([
    ago(40, "i0", "purchase"),
    ago(5, "i1", "purchase"),
    ago(5, "i2", "view"),
    ago(4, "i3", "refund"),
    ago(5, "i3", "purchase"),
    ago(90, "i4", "dislike"),
    ...times(600, () => event("ali", "other", "impression")),
  ]);
  const left = async (...seen) => (await ids({ seen, exclude: ["other"] })).sort();
  expect(await left({ types: ["purchase"], days: 30 })).toEqual(["i0", "i2", "i3", "i5"]);
  expect(await left({ types: ["purchase"] })).toEqual(["i2", "i3", "i5"]);
  expect(await left({ days: 7 })).toEqual(["i0", "i3", "i5"]);
  expect(await left({ types: ["purchase"] }, { types: ["view"], days: 6 })).toEqual(["i3", "i5"]);
});

test("a reason names the strongest contact by its title, with the verb of the user's event", async () => {
  const { engine, list } = await ladder(5, (k) => ({ title: k === 0 ? "Green tea" : undefined }));
  await engine.send([event("ali", "i0", "purchase"), event("ali", "i0", "view"), event("ali", "i1", "cart")]);
  const { learner } = engine.replica;
  const contacts = [...learner.basketOf(["i0", "i1"]).items.subarray(0, 2)].map((item, k) => ({
    item,
    share: 0.7 - k / 2,
  }));
  const model = learner.models.get("item-knn");
  const recommend = model.recommend.bind(model);
  model.recommend = (taste) => ({ ...recommend(taste), grounds: () => ({ kind: "history", contacts }) });
  const reason = async () => (await list({ model: "item-knn", explain: true }))[0].reason;
  expect(await reason()).toMatchObject({
    text: "Because you bought Green tea",
    items: [{ itemId: "i0", type: "purchase", share: 0.7 }, { type: "cart" }],
  });
  await engine.send([change("delete", { itemId: "i0" })]);
  expect((await reason()).text).toBe("Because you put i1 in your cart");
});

describe("a named strategy", () => {
  const sources = (list) => list.filter(({ source }) => source === "explore").length;

  test("makes a new user's whole list, which is repeatable and their own", async () => {
    const list = (userId, seed) => shop.recommend(userId, { strategy: "random" }, { random: seeded(seed) });
    expect(sources(await list("new", 1))).toBe(10);
    expect(idsOf(await list("new", 1))).toEqual(idsOf(await list("new", 2)));
    expect(idsOf(await list("new", 1))).not.toEqual(idsOf(await list("newer", 1)));
  });

  test("fills only the share of a user who has a history", async () => {
    expect(sources(await shop.recommend("user-1", { strategy: "random", explore: 0.3 }))).toBe(3);
    expect(sources(await shop.recommend("new", { strategy: "thompson" }))).toBe(0);
  });

  test("leaves to the model what it cannot fill, and its propensities see the items that it drew from", async ({
    onTestFinished,
  }) => {
    const spy = vi.spyOn(Explorer.prototype, "draw").mockImplementation((_, { allowed }) => ({
      candidates: () => shop.replica.learner.popular.recommend().candidates(2, allowed),
      score: () => 1,
      propensity: (item) => (allowed(item) ? 0.25 : 0),
    }));
    onTestFinished(() => spy.mockRestore());
    const list = await shop.recommend("new", { strategy: "content" });
    expect(new Set(idsOf(list)).size).toBe(10);
    expect(list.flatMap(({ propensity }) => propensity?.() ?? [])).toEqual([0.25, 0.25]);
  });
});

test("item-knn goes by the last 45 contacts of a user, whatever was asked before, and by all of a visit", async () => {
  const engine = await OfflineEngine.open();
  const own = times(60, (k) => `own-${k}`);
  await engine.send(own.flatMap((id) => [event(`fan-of-${id}`, id), event(`fan-of-${id}`, `after-${id}`)]));
  await engine.send(own.map((id, k) => event("ali", id, "view", { timestamp: ARRIVAL - DAY * k })));
  await engine.send(own.map((id) => event("bo", id)));
  const ask = async (request, userId = "ali") => {
    const list = await engine.recommend(userId, { model: "item-knn", n: 100, explain: true, ...request });
    return list.filter(({ source }) => source === "item-knn");
  };
  expect(await ask({ basket: own })).toHaveLength(60);
  expect(await ask({}, "bo")).toHaveLength(60);
  expect(idsOf(await ask()).toSorted()).toEqual(times(45, (k) => `after-own-${k}`).toSorted());

  await ask({ basket: own.toReversed() });
  for (const { itemId, reason } of await ask()) expect(idsOf(reason.items)).toEqual([itemId.replace("after-", "")]);
});
