import { randomLcg } from "d3-random";
import { expect, test } from "vitest";
import { ListJoin } from "./decision.ts";
import { estimateOffPolicy } from "./estimate.ts";
import { tablePolicy, uniformPolicy } from "./policy.ts";

// For each of two positions, and each of three items.
const RATES = [
  [0.1, 0.2, 0.5],
  [0.3, 0.05, 0.1],
];
const LOGGING = [
  [0.7, 0.2, 0.1],
  [0.1, 0.3, 0.6],
];
const TARGET = [
  [0, 0.2, 0.8],
  [0.9, 0.1, 0],
];
const TRUTH = (0.2 * 0.2 + 0.8 * 0.5 + 0.9 * 0.3 + 0.1 * 0.05) / 2;
const rows = TARGET.flatMap((chances, at) =>
  chances.map((probability, item) => ({ itemId: `${item}`, position: `${at}`, probability })),
);

function log(random, count) {
  return Array.from({ length: count }, () => {
    const at = Number(random() < 0.5);
    const draw = random();
    const item = draw < LOGGING[at][0] ? 0 : draw < 1 - LOGGING[at][2] ? 1 : 2;
    const reward = Number(random() < RATES[at][item]);
    return { itemId: `${item}`, position: `${at}`, propensity: LOGGING[at][item], reward };
  });
}

test("IPS and SNIPS find a simulated truth, and their intervals hold it about 95 times in 100", () => {
  const random = randomLcg(1);
  const reports = Array.from({ length: 200 }, () => {
    const decisions = log(random, 1500);
    return estimateOffPolicy(decisions, tablePolicy(rows, decisions));
  });
  for (const name of ["ips", "snips"]) {
    expect(reports.reduce((sum, report) => sum + report[name].value, 0) / 200).toBeCloseTo(TRUTH, 2);
    const held = reports.filter((report) => report[name].interval[0] < TRUTH && TRUTH < report[name].interval[1]);
    expect(held.length).toBeGreaterThanOrEqual(180);
    expect(held.length).toBeLessThan(199);
  }
  expect(reports[0].logged.interval[1]).toBeLessThan(TRUTH);
  expect(reports[0].warnings).toEqual([]);
});

test("a target that the log could not follow is warned of", () => {
  const decisions = log(randomLcg(1), 3000);
  const elsewhere = [...rows, { itemId: "new", position: "0", probability: 9 }];
  expect(estimateOffPolicy(decisions, tablePolicy(elsewhere, decisions)).warnings[0]).toMatch("mean weight");
  expect(() => estimateOffPolicy(decisions, tablePolicy(rows.slice(3), decisions))).toThrow('for position "0"');
});

test("the figures of a small log are those worked out from the formulas", () => {
  const decisions = [
    { itemId: "a", propensity: 0.25, reward: 1 },
    { itemId: "b", propensity: 0.5, reward: 0 },
  ];
  expect(estimateOffPolicy(decisions, uniformPolicy(decisions))).toMatchObject({
    ips: { value: 1 },
    snips: { value: 2 / 3 },
    meanWeight: { value: 1.5 },
    effectiveSampleSize: 9 / 5,
  });
});

test("an explored item is rewarded by the events that name it and its list, each once", () => {
  const join = new ListJoin("revenue");
  const bought = { userId: "ali", itemId: "b", type: "purchase", revenue: 5, recommendationId: "r" };
  for (const change of [{ id: "1" }, { id: "1" }, { id: "2" }, { type: "cart" }, { recommendationId: "s" }]) {
    join.addEvent({ ...bought, ...change });
  }
  const list = {
    recommendationId: "r",
    items: [{ itemId: "a" }, { itemId: "b", propensity: 0.5 }, { itemId: "c", propensity: 1 }],
  };
  expect(join.decisionsOf(list)).toEqual([
    { itemId: "b", propensity: 0.25, reward: 10 },
    { itemId: "c", propensity: 0.5, reward: 0 },
  ]);
  expect(join.decisionsOf(list)).toEqual([]);
});
