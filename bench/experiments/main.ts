import { parseArgs } from "node:util";
import {
  anyAlarm,
  countRuns,
  type Finding,
  fixedTestAlarm,
  morePurchases,
  type Setting,
  sampleRatioAlarm,
} from "./simulation.ts";

const { values } = parseArgs({
  options: { runs: { type: "string", default: "1000" }, seed: { type: "string", default: "1" } },
});
const [runs, seed] = [Number(values.runs), Number(values.seed)];

const SAME: Setting = { users: 200_000, weights: [1, 1], rates: [0.05, 0.05], spending: "log-normal" };
const SMALL: Setting = { ...SAME, users: 20_000 };
const CASES: [name: string, Setting, Finding][] = [
  ["A/A: any verdict or alarm", SAME, anyAlarm],
  ["A/A: an ordinary z-test, for comparison", SAME, fixedTestAlarm],
  ["5% against 5.5%: purchase rate better", { ...SAME, rates: [0.05, 0.055] }, morePurchases],
  ["A/A, split 95:5, Pareto revenue: any", { ...SMALL, weights: [95, 5], spending: "pareto" }, anyAlarm],
  [
    "five equal variants, late purchases: any",
    { ...SMALL, weights: Array(5).fill(1), rates: Array(5).fill(0.05), delay: 5000 },
    anyAlarm,
  ],
  ["one variant loses 10% of its users: sample-ratio alarm", { ...SMALL, lost: 0.1 }, sampleRatioAlarm],
];

for (const [name, setting, finding] of CASES) {
  console.log(`${countRuns(setting, finding, runs, seed)} of ${runs}\t${setting.users} users\t${name}`);
}
