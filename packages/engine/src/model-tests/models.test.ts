import { keyOf, MODEL_NAMES, Taste } from "@eddy/models";
import { randomLcg } from "d3-random";
import { beforeAll, describe, expect, it } from "vitest";
import { Replica } from "../item/replica.ts";
import { OfflineEngine } from "../offline-engine.ts";
import { Recommender } from "../query/recommender.ts";
import { idsOf } from "../test-fixtures.ts";

const HOUR = 3_600_000;
const START = Date.UTC(2026, 0);
const TASTES = ["tea", "bike", "paint"];
/** They take no account of a user's own events. */
const IMPERSONAL = ["popular", "trending", "naive-bayes"];

const event = (userId, itemId, more = {}) => ({ userId, itemId, type: "purchase", timestamp: START, ...more });
const crowd = (count, itemId, more = {}) =>
  Array.from({ length: count }, (_, k) => event(`${itemId} fan ${k}`, itemId, more));

async function engineWith(events) {
  const engine = await OfflineEngine.open(2);
  for (let at = 0; at < events.length; at += 100) await engine.send(events.slice(at, at + 100));
  return engine;
}

/** Each shopper buys six of the twenty products of one taste. */
function shopEvents() {
  const random = randomLcg(1);
  return Array.from({ length: 3600 }, (_, k) => {
    const shopper = Math.floor(k / 6);
    return event(`shopper-${shopper}`, `${TASTES[shopper % 3]}-${Math.floor(20 * random())}`, {
      timestamp: START + 60_000 * k,
    });
  });
}

/** Every product is filed under its taste, and comes in one of four colours. */
const shopItems = TASTES.flatMap((taste) =>
  Array.from({ length: 20 }, (_, k) => ({
    kind: "item",
    action: "put",
    item: { itemId: `${taste}-${k}`, title: `Fine ${taste}`, categories: [taste], attributes: { colour: `c${k % 4}` } },
  })),
);

let shop: OfflineEngine;
beforeAll(async () => {
  shop = await engineWith([...shopItems, ...shopEvents()]);
});

/** What a model thinks of a user who has bought these items, the newest first. */
function opinionOf(model, itemIds, method = "recommend") {
  const { learner } = shop.replica;
  const itemOf = (id) => learner.space.index.find(keyOf(id));
  const portrait = (userId, ids) => ({
    userId,
    stances: ids.map((id) => ({ item: itemOf(id), affinity: 1, rating: Number.NaN })),
  });
  const peers = TASTES.map((taste) => portrait(taste, [`${taste}-1`, `${taste}-2`, `${taste}-5`]));
  const circle = { user: portrait("user", itemIds), peers, traits: [] };
  return { itemOf, opinion: learner.models.get(model)[method](learner.basketOf(itemIds), circle) };
}

describe.each(MODEL_NAMES)("%s", (model) => {
  it("gives grounds whose shares fall and add up to 1, and which leave its scores as they were", () => {
    const { itemOf, opinion } = opinionOf(model, ["tea-1", "bike-1", "tea-2"]);
    const items = opinion.candidates(5, (item) => item > 0);
    const scores = items.map(opinion.score);
    for (const item of model === "naive-bayes" ? [itemOf("tea-5")] : items) {
      const { kind, contacts, sources } = opinion.grounds(item);
      expect(["popular", "trending"].includes(kind) || contacts.length > 0).toBe(true);
      for (const shares of [contacts.map(({ share }) => share), Object.values(sources ?? {})]) {
        expect(shares).toEqual([...shares].sort((a, b) => b - a));
        if (shares.length > 0) expect(shares.reduce((sum, share) => sum + share)).toBeCloseTo(1, 6);
      }
    }
    expect(items.map(opinion.score)).toEqual(scores);
  });

  it("gives an empty list when nothing is known", async () => {
    expect(await (await engineWith([])).recommend("anyone", { model })).toEqual([]);
  });

  it("gives an unknown user a full list, and keeps nothing of the request", async () => {
    const { size } = shop.replica.learner.space.index;
    const list = await shop.recommend("stranger", { model, exclude: ["unheard of"] });
    expect(new Set(idsOf(list)).size).toBe(10);
    expect(list.every(({ score }) => Number.isFinite(score))).toBe(true);
    expect(shop.replica.learner.space.index.size).toBe(size);
  });

  it("gives the same lists from a replica that is loaded afresh", async () => {
    shop.checkpoint();
    const replica = new Replica(2);
    for (const shard of [1, 0]) await replica.follow(shard, shop.itemStores[shard].read);
    const recommender = new Recommender(replica.learner);
    for (const userId of ["shopper-3", "shopper-598", "stranger"]) {
      const expected = await shop.recommend(userId, { model });
      expect(await shop.recommend(userId, { model }, { recommender })).toEqual(expected);
    }
  });
});

describe.each(MODEL_NAMES.filter((model) => !IMPERSONAL.includes(model)))("%s, a personal model,", (model) => {
  it("keeps to each shopper's taste", async () => {
    for (const [k, taste] of TASTES.entries()) {
      const list = await shop.recommend(`shopper-${300 + k}`, { model });
      expect(idsOf(list).filter((id) => !id.startsWith(taste))).toEqual([]);
    }
  });

  it.each(["recommend", "resemble"])("names first, in %s, the contact whose removal costs the most", (method) => {
    const history = ["paint-1", "tea-1", "bike-1"];
    for (const [k, taste] of ["paint", "tea", "bike"].entries()) {
      const judge = (ids) => {
        const { itemOf, opinion } = opinionOf(model, ids, method);
        const target = itemOf(`${taste}-5`);
        const [found] = opinion.candidates(1, (item) => item === target);
        const grounds = found && opinion.grounds(target);
        // Where hybrid has no neighbour left, it goes on by content, on another scale.
        const lost = !found || (model === "hybrid" && grounds.kind === "content");
        return { score: lost ? 0 : opinion.score(target), first: grounds?.contacts[0], itemOf };
      };
      const { first, itemOf } = judge(history);
      const without = history.map((left) => judge(history.filter((id) => id !== left)).score);
      expect([first.item, without.indexOf(Math.min(...without))]).toEqual([itemOf(history[k]), k]);
    }
  });

  it("finds items of the same taste similar", async () => {
    const list = await shop.recommend("stranger", { model, basket: ["bike-3"] });
    expect(idsOf(list).filter((id) => !id.startsWith("bike") || id === "bike-3")).toEqual([]);
  });
});

it("hybrid credits a shopper's list to their history, and a stranger's to no contact", () => {
  const groundsFor = (itemIds) => {
    const { opinion } = opinionOf("hybrid", itemIds);
    return opinion.grounds(opinion.candidates(1, (item) => item > 0)[0]);
  };
  const { kind, sources } = groundsFor(["tea-1", "tea-2"]);
  expect([kind, Object.keys(sources)[0]]).toEqual(["history", expect.stringMatching(/item-knn|factors/)]);
  expect(groundsFor([])).toMatchObject({ kind: expect.stringMatching(/popular|trending/), contacts: [] });
});

describe("item-knn", () => {
  it("scores a pair by its count over the shrunk popularity of both items", async () => {
    const pairs = ["a", "b", "c"].flatMap((userId) => [event(userId, "kettle"), event(userId, "teapot")]);
    const engine = await engineWith([...pairs, event("d", "teapot")]);
    const [first] = await engine.recommend("stranger", { model: "item-knn", basket: ["kettle"] });
    expect(first.itemId).toBe("teapot");
    expect(first.score).toBeCloseTo(3 / Math.sqrt((3 + 5) * (4 + 5)), 6);
  });

  it("pairs a backfill by event time, not by arrival", async () => {
    const fillers = Array.from({ length: 80 }, (_, k) =>
      event("u", `filler-${k}`, { timestamp: START + (k + 9) * HOUR }),
    );
    const engine = await engineWith([event("u", "kettle"), ...fillers, event("u", "teapot", { timestamp: START + 1 })]);
    const [first] = await engine.recommend("stranger", { model: "item-knn", basket: ["teapot"] });
    expect(first).toMatchObject({ itemId: "kettle", source: "item-knn" });
  });

  it("counts a dislike against the item's neighbours", async () => {
    const pairs = ["a", "b"].flatMap((userId) => [event(userId, "kettle"), event(userId, "teapot")]);
    const engine = await engineWith([...pairs, ...crowd(3, "lamp"), event("critic", "kettle", { type: "dislike" })]);
    expect(idsOf(await engine.recommend("critic", { model: "item-knn" }))).toEqual(["lamp", "teapot"]);
  });
});

describe("popular", () => {
  const ranking = async (events) => (await engineWith(events)).recommend("stranger", { model: "popular" });

  it("counts a user once per item, however many events or units", async () => {
    const bot = Array.from({ length: 500 }, (_, k) =>
      event("bot", "spam", { timestamp: START + k * HOUR, value: 80_000 }),
    );
    expect(await ranking([...bot, ...crowd(3, "honest")])).toMatchObject([
      { itemId: "honest", score: 3 },
      { itemId: "spam", score: 2 },
    ]);
  });

  it.each([5, 100])("counts low ratings against, on a scale up to %d", async (top) => {
    const rated = (count, itemId, value) => crowd(count, itemId, { type: "rating", value });
    const list = await ranking([...rated(6, "panned", top / 5), ...rated(4, "loved", top)]);
    expect(idsOf(list)).toEqual(["loved", "panned"]);
  });
});

describe("trending", () => {
  const ranking = async (events) => (await engineWith(events)).recommend("stranger", { model: "trending" });
  /** Keeps every shard's clock running for some days. */
  const traffic = Array.from({ length: 3000 }, (_, k) =>
    event(`passer-${k}`, `filler-${k}`, { timestamp: START + k * 120_000 }),
  );
  const end = traffic.at(-1).timestamp;

  it("puts today's few above last week's many", async () => {
    const list = await ranking([...crowd(50, "old"), ...traffic, ...crowd(5, "new", { timestamp: end })]);
    expect(list[0].itemId).toBe("new");
  });

  it("does not take a late backfill for a trend", async () => {
    const list = await ranking([...traffic, ...crowd(5, "new", { timestamp: end }), ...crowd(50, "old")]);
    expect(list[0].itemId).toBe("new");
  });

  it("is not held back by a producer whose clock is hours ahead", async () => {
    const now = Date.UTC(2027, 0);
    const list = await ranking([
      ...crowd(3, "early", { timestamp: now + 20 * HOUR }),
      ...crowd(3, "live", { timestamp: now }),
    ]);
    expect(list.map(({ score }) => score)).toEqual([expect.closeTo(3), expect.closeTo(3)]);
  });

  it.each([
    ["a year later", START + 364 * 24 * HOUR],
    ["dated 2099", Date.UTC(2099, 0)],
  ])("is not erased by one event %s", async (_, timestamp) => {
    const [first] = await ranking([
      ...crowd(20, "hit"),
      event("stray", "other", { timestamp }),
      event("stray", "hit", { timestamp }),
    ]);
    expect(first.itemId).toBe("hit");
    expect(first.score).toBeGreaterThan(19);
  });
});

it("hybrid still finds a taste with the largest weights and many shards", async () => {
  const engine = await OfflineEngine.open(32, { purchase: 10 });
  const random = randomLcg(1);
  for (let shopper = 0; shopper < 300; shopper++) {
    const pick = () => `${TASTES[shopper % 3]}-${Math.floor(100 * random())}`;
    await engine.send(Array.from({ length: 30 }, () => event(`shopper-${shopper}`, pick(), { value: 5000 })));
  }
  const { space } = engine.replica.learner;
  const taste = new Taste();
  taste.push(space.index.find(keyOf("tea-1")), 1, true);
  const evidence = engine.replica.learner.models.get("item-knn").recommend(taste);
  const features = space.heap.allocate(8);
  for (const item of evidence.nominate(10, () => true)) {
    evidence.describe([item], features, 8);
    // The regression predicts an affinity of 20 at most, which this feature scales to log(1 + 20 · 500 / 32).
    expect(Math.abs(space.heap.f32[features + 3])).toBeLessThan(6);
  }
  const list = await engine.recommend("shopper-0");
  expect(list.map(({ itemId, source }) => [itemId.split("-")[0], source])).toEqual(
    new Array(10).fill(["tea", "hybrid"]),
  );
});
