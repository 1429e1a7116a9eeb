import { experimentPlanSchema, experimentReportSchema } from "@eddy/contracts";
import { expect, test } from "vitest";
// biome-ignore lint/style/noRestrictedImports: it checks the very simulation that the published figures come from
import * as simulation from "../../../../bench/experiments/simulation.ts";
import { reportOn } from "./report.ts";
import { countUser, emptyTally } from "./tally.ts";

const { anyAlarm, countRuns, fixedTestAlarm, morePurchases, sampleRatioAlarm } = simulation;

const experiment = {
  ...experimentPlanSchema.parse({ name: "test", traffic: 1, variants: [{ name: "a" }, { name: "b" }] }),
  id: "1",
  startedAt: "2027-01-01T00:00:00Z",
};

function tally(users, amounts = []) {
  const counted = emptyTally();
  for (let k = 0; k < users; k++) {
    countUser(counted, { clicked: false, bought: k < amounts.length, revenue: amounts[k] ?? 0 });
  }
  return counted;
}
const tens = (count) => Array(count).fill(10);

test("an experiment with no users has a report with no figures", () => {
  const report = experimentReportSchema.parse(reportOn(experiment, [tally(0), tally(0)]));
  expect(report.sampleRatio).toEqual({ pValue: 1, alarm: false });
  expect(report.variants[1].metrics.revenue).toEqual({});
});

test("the interval is that of the formula", () => {
  const { value, difference } = reportOn(experiment, [tally(1000, tens(500)), tally(1000, tens(300))]).variants[1]
    .metrics.purchaseRate;
  // Variances 0.25 and the pooled 0.24; g = 2; α = 0.05 / 4.
  const margin = Math.sqrt((0.49 / 1000) * 1.5 * Math.log(3 / 0.0125 ** 2));
  expect(value).toBe(0.3);
  expect(difference).toEqual({
    value: -0.2,
    relative: -0.4,
    interval: [expect.closeTo(-0.2 - margin, 10), expect.closeTo(-0.2 + margin, 10)],
    verdict: "worse",
  });
});

test("one huge order hides a gain in revenue, but not in capped revenue", () => {
  const report = reportOn(experiment, [tally(5000, [1e6, ...tens(200)]), tally(5000, tens(400))]);
  const { revenue, cappedRevenue } = report.variants[1].metrics;
  expect([report.revenueCap, report.variants[0].totalRevenue]).toEqual([16, 1_002_000]);
  expect([revenue.difference.verdict, cappedRevenue.difference.verdict]).toEqual(["undecided", "better"]);
});

test("a wrong split withholds verdicts", () => {
  const { sampleRatio, variants } = reportOn(experiment, [tally(5000, tens(100)), tally(4000, tens(2000))]);
  expect([sampleRatio.alarm, variants[1].metrics.purchaseRate.difference.verdict]).toEqual([true, "undecided"]);
});

const SAME = { users: 6000, weights: [1, 1], rates: [0.05, 0.05], spending: "log-normal" };

test("peeking at A/A tests raises few alarms, where an ordinary test raises many", () => {
  expect(countRuns(SAME, anyAlarm, 200, 1)).toBeLessThanOrEqual(10);
  expect(countRuns({ ...SAME, weights: [9, 1], spending: "pareto" }, anyAlarm, 200, 2)).toBeLessThanOrEqual(10);
  expect(countRuns(SAME, fixedTestAlarm, 200, 1)).toBeGreaterThan(40);
});

test("a true lift is found, and so is a loss of users", () => {
  expect(countRuns({ ...SAME, users: 20_000, rates: [0.05, 0.07] }, morePurchases, 20, 1)).toBeGreaterThanOrEqual(16);
  expect(countRuns({ ...SAME, lost: 0.2 }, sampleRatioAlarm, 20, 1)).toBeGreaterThanOrEqual(16);
});
