import { keyOf, STRATEGY_NAMES, Taste } from "@eddy/models";
import { randomLcg } from "d3-random";
import { describe, expect, it } from "vitest";
import { Replica } from "../../item/replica.ts";
import { OfflineEngine } from "../../offline-engine.ts";
import { ARRIVAL, change, event, names } from "../../test-fixtures.ts";
import { Explorer } from "./explorer.ts";

const put = (itemId, fields = {}) => change("put", { itemId, ...fields });
const crowd = (count, itemId, type, more = {}) => names("user", count).map((id) => event(id, itemId, type, more));
const record = (itemId, shown, clicked) => [...crowd(shown, itemId, "impression"), ...crowd(clicked, itemId, "click")];

async function engineWith(...batches) {
  const engine = await OfflineEngine.open();
  for (const batch of batches) await engine.send(batch, () => 0);
  return engine;
}

/** Each call gives the ids of one draw, with their propensities if they are asked for. */
function drawer({ learner }, strategy, { count = 1, admits = (_id) => true, seed = 1 } = {}) {
  const explorer = new Explorer(learner);
  const { catalogue } = learner.space;
  const random = randomLcg(seed);
  return () => {
    const taken = new Set();
    const idOf = (item) => catalogue.listing(item).id;
    const allowed = (item) => catalogue.servable[item] === 1 && !taken.has(item) && admits(idOf(item));
    const draw = explorer.draw(strategy, { taste: new Taste(), circle: undefined, allowed, slots: count, random });
    return draw.candidates(count, allowed).map((item) => {
      taken.add(item);
      return { id: idOf(item), propensity: () => draw.propensity(item) };
    });
  };
}

/** The share of Thompson's draws that each item wins. */
function shares(engine, draws = 3000) {
  const draw = drawer(engine.replica, "thompson");
  const counts = new Map();
  for (let k = 0; k < draws; k++) for (const { id } of draw()) counts.set(id, (counts.get(id) ?? 0) + 1);
  return (id) => (counts.get(id) ?? 0) / draws;
}

const large = await engineWith(names("item", 100_000).map((id) => put(id)));
const small = await engineWith(names("item", 120).flatMap((id, k) => record(id, k % 3 ? 30 : 2, k % 3)));

describe.each(STRATEGY_NAMES)("%s", (strategy) => {
  it("fills as many slots as are allowed, when 20 of 100,000 items are", () => {
    const few = new Set(names("item", 100_000).filter((_, k) => k % 5000 === 7));
    for (const count of [1, 10, 30]) {
      const ids = drawer(large.replica, strategy, { count, admits: (id) => few.has(id) })().map(({ id }) => id);
      expect(new Set(ids.filter((id) => few.has(id))).size).toBe(Math.min(count, 20));
      expect(ids).toHaveLength(Math.min(count, 20));
    }
  });

  it("gives nothing from an empty shop", async () => {
    expect(drawer((await engineWith()).replica, strategy)()).toEqual([]);
  });
});

it.each(STRATEGY_NAMES.filter((name) => name !== "thompson"))("%s draws alike on every replica", async (strategy) => {
  small.checkpoint();
  const replica = new Replica(2);
  for (const shard of [1, 0]) await replica.follow(shard, small.itemStores[shard].read);
  const ids = (from, seed) => drawer(from, strategy, { count: 15, seed })().map(({ id }) => id);
  expect(ids(replica, 1)).toEqual(ids(small.replica, 1));
  expect(String(ids(replica, 2)) === String(ids(replica, 1))).toBe(strategy !== "random");
});

describe("propensities", () => {
  // An item that every draw can give adds 1 / propensity to the sum with the chance of its propensity: 1 on average.
  it.each([
    ["random", 1],
    ["random", 5],
    ["thompson", 10],
  ])("of %s with %d slots weigh the draws back to an even choice", async (strategy, count) => {
    const engine = await engineWith(names("item", 100).flatMap((id, k) => record(id, 4, k % 2)));
    const draw = drawer(engine.replica, strategy, { count, admits: (id) => id !== "item-0" });
    const sums = [0, 0];
    for (let k = 0; k < 4000; k++) {
      if (k % 20 === 0) engine.replica.learner.space.version++;
      for (const { id, propensity } of draw()) sums[Number(id.slice(5)) % 2] += 1 / propensity() / 4000;
    }
    expect(Math.abs(sums[0] - 49)).toBeLessThan(3);
    expect(Math.abs(sums[1] - 50)).toBeLessThan(3);
  });

  it("of random are estimated closely in a large catalogue", () => {
    const [first] = drawer(large.replica, "random", { count: 10 })();
    expect(first.propensity() / (10 / 100_000)).toBeCloseTo(1, 0.7);
  });
});

describe("thompson", () => {
  it("tries a new item, favours one that is clicked, and drops one that has failed", async () => {
    const share = shares(await engineWith([...record("clicked", 300, 30), ...record("ignored", 300, 0), put("new")]));
    expect(share("new")).toBeGreaterThan(0.2);
    expect(share("clicked")).toBeGreaterThan(0.4);
    expect(share("ignored")).toBe(0);
  });

  it("shows an arrival among 100,000 items at once, until it has failed", async () => {
    await large.send([...record("item-1", 500, 25), put("new")]);
    expect(shares(large)("new")).toBeGreaterThan(0.01);
    await large.send(record("new", 200, 0));
    expect(shares(large)("new")).toBe(0);
  });

  it("starts the trial of an item when it becomes available", async () => {
    const sales = names("item", 30).flatMap((id) => crowd(100, id, "purchase"));
    const engine = await engineWith([put("soon", { available: false })], sales, [put("soon")]);
    expect(shares(engine)("soon")).toBeGreaterThan(0.3);
  });

  const organic = names("item", 50).flatMap((id, k) => crowd(Math.ceil(600 / (k + 1)), id, "purchase"));
  it.each([
    ["no impressions", []],
    ["impressions from one placement", names("item", 5).flatMap((id) => crowd(300, id, "impression"))],
  ])("with %s, tries an arrival beside best sellers and drops one that nobody took up", async (_, impressions) => {
    const share = shares(await engineWith([put("stale")], impressions, organic, [put("new")]));
    expect(share("new")).toBeGreaterThan(0.3);
    expect(share("stale")).toBe(0);
  });

  it("counts a click that overtakes its impression, and not one from last year", async () => {
    const outcome = async (...batches) => {
      const { responses, space } = (await engineWith(record("other", 400, 4), ...batches)).replica.learner;
      responses.survey();
      return responses.outcome(space.index.find(keyOf("a")));
    };
    const [clicks, impressions] = [crowd(30, "a", "click"), crowd(100, "a", "impression")];
    expect(await outcome(clicks, impressions)).toEqual(await outcome(impressions, clicks));
    expect((await outcome(clicks, impressions)).observed).toBe(30);
    const old = crowd(30, "a", "click", { timestamp: ARRIVAL - 3e10 });
    expect((await outcome(old, impressions)).observed).toBeLessThan(20);
  });

  it("expects of an arrival what items of like content have achieved", async () => {
    const kind = (tag, clicks) => names(tag, 6).flatMap((id) => [put(id, { tags: [tag] }), ...record(id, 100, clicks)]);
    const arrivals = ["good", "bad"].map((tag) => put(`new ${tag}`, { tags: [tag] }));
    const share = shares(await engineWith(kind("good", 15), kind("bad", 1), arrivals));
    expect(share("new good")).toBeGreaterThan(4 * share("new bad"));
    expect(share("new bad")).toBeGreaterThan(0);
  });
});

describe("in a shop where tea outsells all else,", () => {
  const KINDS = ["tea", "bikes", "paint"];
  const catalogue = KINDS.flatMap((kind) => names(kind, 150).map((id) => put(id, { categories: [kind] })));
  const sales = names("tea", 150).flatMap((id, k) => crowd(k < 3 ? 9 - k : 2, id, "purchase"));
  const ask = async (engine, userId, strategy) => {
    const list = await engine.recommend(userId, { strategy, explore: 1, n: 3 });
    return list.map(({ itemId }) => itemId);
  };
  const kindsOf = (ids) => ids.map((id) => id.split("-")[0]);

  it("max-expectation gives the best sellers, and diverse one of each kind", async () => {
    const engine = await engineWith(catalogue, sales);
    expect(await ask(engine, "new", "max-expectation")).toEqual(names("tea", 3));
    expect(kindsOf(await ask(engine, "new", "diverse")).sort()).toEqual([...KINDS].sort());
  });

  it("content follows the user's attributes or items, and no one else's events", async () => {
    const own = [{ kind: "user", user: { userId: "ann", attributes: { hobby: "Bikes" } } }, event("bob", "paint-1")];
    const [quiet, busy] = [await engineWith(catalogue, own), await engineWith(catalogue, own, sales)];
    expect(kindsOf(await ask(busy, "ann", "content"))).toEqual(["bikes", "bikes", "bikes"]);
    expect(kindsOf(await ask(busy, "bob", "content"))).toEqual(["paint", "paint", "paint"]);
    for (const userId of ["ann", "bob", "new"]) {
      expect(await ask(busy, userId, "content")).toEqual(await ask(quiet, userId, "content"));
    }
  });
});
