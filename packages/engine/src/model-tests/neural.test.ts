import { randomLcg } from "d3-random";
import { beforeAll, describe, expect, it } from "vitest";
import { OfflineEngine } from "../offline-engine.ts";
import { range } from "../test-fixtures.ts";

const model = "neural";
const GEAR = { north: "skis", south: "sails" };
const user = (userId, region) => ({ kind: "user", user: { userId, attributes: { region } } });
const item = (itemId, category) => ({ kind: "item", action: "put", item: { itemId, categories: [category] } });

describe("neural, where a user's region alone tells what they buy,", () => {
  let engine: OfflineEngine;
  beforeAll(async () => {
    const random = randomLcg(1);
    engine = await OfflineEngine.open();
    await engine.send(Object.values(GEAR).flatMap((gear) => range(5).map((k) => item(`${gear}-${k}`, gear))));
    for (const k of range(600)) {
      const region = random() < 0.5 ? "north" : "south";
      const itemId = `${GEAR[region]}-${Math.floor(5 * random())}`;
      await engine.send([user(`u${k}`, region), { userId: `u${k}`, itemId, type: "purchase" }]);
    }
    await engine.send([user("north", "north"), user("south", "south")]);
  });

  it.each(Object.entries(GEAR))("gives a new user of the %s %s", async (userId, gear) => {
    const list = await engine.recommend(userId, { model, n: 5 });
    expect(list.map(({ itemId }) => itemId).sort()).toEqual(range(5).map((k) => `${gear}-${k}`));
  });

  it("predicts the share that each item has of such users' choices", async () => {
    const itemIds = Object.values(GEAR).flatMap((gear) => range(5).map((k) => `${gear}-${k}`));
    const shares = (await engine.predict("north", itemIds, { model })).map(({ probability }) => probability);
    expect(shares.reduce((sum, share) => sum + share)).toBeCloseTo(1, 6);
    expect(Math.min(...shares.slice(0, 5))).toBeGreaterThan(0.1);
    expect(Math.max(...shares.slice(5))).toBeLessThan(0.01);
  });

  it("gives a probability for an unknown user and an unknown item", async () => {
    const [{ probability }] = await engine.predict("stranger", ["unknown"], { model });
    expect(probability).toBeGreaterThan(0);
    expect(probability).toBeLessThan(1);
  });
});
