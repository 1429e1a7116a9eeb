import { expect, test } from "vitest";
import { OfflineEngine } from "../../offline-engine.ts";
import { change, event, NO_LESSONS, times } from "../../test-fixtures.ts";

/** 20 items, each shown 100 times. Half of those who see the first click it, and 1 in 11 the others. */
async function shopAfter(events) {
  const engine = await OfflineEngine.open();
  const visits = times(2000, (k) => {
    const types = (k % 20 === 0 ? k % 40 : k % 11) === 0 ? ["impression", "click"] : ["impression"];
    return types.map((type) => event(`u${k}`, `item-${k % 20}`, type));
  });
  const items = times(20, (k) => change("put", { itemId: `item-${k}` }));
  await engine.send([...items, ...visits.flat(), ...events], NO_LESSONS);
  return engine;
}

async function exploredShare(engine, prefix) {
  const lists = await Promise.all(times(200, () => engine.recommend("new", { n: 1, explore: 1 })));
  return lists.filter(([{ itemId }]) => itemId.startsWith(prefix)).length / lists.length;
}

test.each([
  ["impressions", () => event("bot", "item-0", "impression")],
  ["impressions between clicks", (k) => event("bot", "item-0", k % 4 ? "impression" : "click")],
])("one user's %s do not bury the best item", async (_, make) => {
  expect(await exploredShare(await shopAfter(times(5000, make)), "item-0")).toBeGreaterThan(0.6);
});

test("a user who meets nothing has impressions of 1,024 items counted", async () => {
  const engine = await shopAfter(times(3000, (k) => event("bot", `made-up-${k}`, "impression")));
  expect(engine.replica.learner.space.catalogue.count).toBe(20 + 1024);
});

test.each(["impression", "view"])("an item that one user's %s makes up is not explored", async (type) => {
  const engine = await shopAfter(times(100, (k) => event("bot", `made-up-${k % 50}`, type)));
  expect(await exploredShare(engine, "made-up")).toBe(0);
  expect(await engine.recommend("new", { n: 70, explore: 1 })).toHaveLength(70);
});

test("an item with no record is explored once three users have met it", async () => {
  const engine = await shopAfter(times(3, (k) => event(`early-${k}`, "unlisted")));
  expect(await exploredShare(engine, "unlisted")).toBeGreaterThan(0.2);
});
