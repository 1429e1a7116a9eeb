import { experimentPlanSchema } from "@eddy/contracts";
import { expect, test } from "vitest";
import { faultIn, withPlan } from "./rules.ts";
import { Tracker } from "./tracker.ts";

const plan = experimentPlanSchema.parse({
  name: "home",
  scenario: "home",
  traffic: 1,
  variants: [{ name: "same" }, { name: "varied", scenario: "varied" }],
});
const [experiment] = withPlan([], plan);

function open() {
  const [lists, exposures] = [[], []];
  const tracker = new Tracker(
    { runningOn: (route, scenario) => (route === "recommendations" && scenario === "home" ? experiment : undefined) },
    { addList: (list) => lists.push(list), addExposure: (userId) => exposures.push(userId) },
  );
  return { tracker, lists, exposures };
}

test("a variant's scenario replaces the request's, which a plain variant keeps", () => {
  const { tracker } = open();
  const served = Array.from({ length: 50 }, (_, k) => {
    const { query, served } = tracker.admit({ userId: `${k}`, scenario: "home" });
    return `${served({ items: [] }).variant} ${query.scenario}`;
  });
  expect(new Set(served)).toEqual(new Set(["same home", "varied varied"]));
});

test.each([
  [{ track: false }, 0],
  [{ userId: undefined }, 1],
  [{ model: "popular" }, 1],
  [{ scenario: "cart" }, 1],
  [{ itemId: ["a"] }, 1],
])("a request with %j takes no part", (change, logged) => {
  const { tracker, lists, exposures } = open();
  const asked = { userId: "ali", scenario: "home", ...change };
  const { query, served } = tracker.admit(asked);
  expect([query, served({ items: [] }).variant, lists.length, exposures]).toEqual([asked, undefined, logged, []]);
});

test("the log has each item's source, and the propensity of one that explores", () => {
  const { tracker, lists } = open();
  const items = [
    { itemId: "a", source: "hybrid", score: 1 },
    { itemId: "b", source: "explore", score: 0, propensity: () => 0.25 },
  ];
  tracker.admit({}).served({ items });
  expect(lists[0].items).toEqual([
    { itemId: "a", source: "hybrid" },
    { itemId: "b", source: "explore", propensity: 0.25 },
  ]);
});

test("a plan needs every scenario that it names", () => {
  expect(faultIn(plan, ["home"]).detail).toBe("variants[1].scenario: must be one of home");
  expect(faultIn(plan, ["home", "varied"])).toBeUndefined();
});
