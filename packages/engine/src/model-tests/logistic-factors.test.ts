import { randomLcg } from "d3-random";
import { describe, expect, it } from "vitest";
import { OfflineEngine } from "../offline-engine.ts";
import { range } from "../test-fixtures.ts";

const model = "logistic-factors";
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Users like the items of their own camp more, and some items are better than others. */
const chanceOf = (user, item) => 1 / (1 + Math.exp(-(((user + item) % 2 ? -1.5 : 1.5) + (item % 3) - 1.5)));

/** Each user meets 20 of 60 items. `react` gives the events of one meeting. */
async function shopWhere(react) {
  const random = randomLcg(1);
  const engine = await OfflineEngine.open();
  for (const user of range(1200)) {
    const met = range(60).filter((item) => (item + user) % 7 < 3 && random() < 0.8);
    const order = met.map((item) => [random(), item]).sort((a, b) => a[0] - b[0]);
    const events = order.flatMap(([, item]) =>
      react(random() < chanceOf(user, item)).map((more) => ({ userId: `u${user}`, itemId: `i${item}`, ...more })),
    );
    await engine.send(events, () => 0);
  }
  return engine;
}

describe("logistic-factors", () => {
  it.each([
    ["likes and dislikes", (liked) => [{ type: liked ? "like" : "dislike" }]],
    ["ratings", (liked) => [{ type: "rating", value: liked ? 9 : 2 }]],
    ["views that may end in a purchase", (liked) => [{ type: "view" }, ...(liked ? [{ type: "purchase" }] : [])]],
  ])("is calibrated on items that users have not met, from %s", async (_, react) => {
    const engine = await shopWhere(react);
    const bins = range(5).map(() => []);
    for (const user of range(400)) {
      const unmet = range(60).filter((item) => (item + user) % 7 >= 3);
      const itemIds = unmet.map((item) => `i${item}`);
      (await engine.predict(`u${user}`, itemIds, { model })).forEach(({ probability }, k) => {
        bins[Math.floor(5 * probability)].push({ probability, chance: chanceOf(user, unmet[k]) });
      });
    }
    for (const bin of bins) {
      expect(bin.length).toBeGreaterThan(500);
      expect(Math.abs(mean(bin.map(({ probability, chance }) => probability - chance)))).toBeLessThan(0.06);
    }
    // The items' own means would leave 0.29.
    expect(mean(bins.flat().map(({ probability, chance }) => Math.abs(probability - chance)))).toBeLessThan(0.12);
  });

  it("gives even odds when nothing is known", async () => {
    const engine = await OfflineEngine.open();
    expect(await engine.predict("ann", ["a"], { model })).toEqual([{ itemId: "a", probability: 0.5 }]);
  });
});

describe("factors", () => {
  it("finds users of the same taste nearest, and the user's twin first", async () => {
    const random = randomLcg(1);
    const buy = (userId, itemId) => ({ userId, itemId, type: "purchase" });
    const baskets = range(300).flatMap((user) => {
      const taste = user % 2 ? "tea" : "bike";
      return range(6).map(() => buy(`${taste} fan ${user}`, `${taste}-${Math.floor(20 * random())}`));
    });
    const twins = ["ann", "twin"].flatMap((userId) =>
      ["tea-1", "tea-2", "tea-3", "bike-1"].map((id) => buy(userId, id)),
    );
    const engine = await OfflineEngine.open();
    await engine.send([...baskets, ...twins]);
    const [first, ...others] = await engine.predictor.similarUsers("ann", 20, "factors");
    expect(first).toEqual({ userId: "twin", score: expect.closeTo(1) });
    expect(others.map(({ userId }) => userId.split(" ")[0])).toEqual(range(19).map(() => "tea"));
    expect(await engine.predictor.similarUsers("stranger", 20, "factors")).toEqual([]);
  });
});
