import { type ExperimentReport, experimentPlanSchema } from "@eddy/contracts";
import { countUser, emptyTally, reportOn, type UserOutcome } from "@eddy/engine";
import { randomLcg, randomLogNormal, randomPareto } from "d3-random";

export interface Setting {
  /** Users in all, spread over the variants by chance. */
  users: number;
  weights: number[];
  /** Each variant's share of users who buy. */
  rates: number[];
  /** What a buyer spends: log-normal with σ = 1, or Pareto with shape 1.2, whose variance is infinite. */
  spending: "log-normal" | "pareto";
  /** The share of the last variant's users who go missing. */
  lost?: number;
  /** Purchases come this many users after the list. */
  delay?: number;
}

const CLICK_RATE = 0.2;
const NOTHING_YET: UserOutcome = { clicked: false, bought: false, revenue: 0 };

/** Runs one experiment, and yields its report after every 100 users. */
function* simulate(setting: Setting, seed: number): Generator<ExperimentReport> {
  const { users, weights, rates, spending, lost = 0, delay = 0 } = setting;
  const random = randomLcg((seed * 0.618_033_988_749_895) % 1);
  const spend = spending === "pareto" ? randomPareto.source(random)(1.2) : randomLogNormal.source(random)(0, 1);
  const variants = weights.map((weight, k) => ({ name: `v${k}`, weight }));
  const experiment = { ...experimentPlanSchema.parse({ name: "run", traffic: 1, variants }), id: "", startedAt: "" };
  const total = weights.reduce((sum, weight) => sum + weight);
  const tallies = weights.map(emptyTally);
  const due = new Map<number, () => void>();
  for (let user = 1; user <= users; user++) {
    let variant = 0;
    for (let rest = random() * total - weights[0]; rest >= 0; rest -= weights[variant]) variant++;
    if (variant < weights.length - 1 || random() >= lost) {
      const tally = tallies[variant];
      const early = { ...NOTHING_YET, clicked: random() < CLICK_RATE };
      countUser(tally, early);
      if (random() < rates[variant]) {
        due.set(user + delay, () => {
          countUser(tally, early, -1);
          countUser(tally, { ...early, bought: true, revenue: 30 * spend() });
        });
      }
    }
    due.get(user)?.();
    if (user % 100 === 0) yield reportOn(experiment, tallies);
  }
}

export type Finding = (report: ExperimentReport) => boolean;

export const anyAlarm: Finding = ({ sampleRatio, variants }) =>
  sampleRatio.alarm ||
  variants.some(({ metrics }) =>
    Object.values(metrics).some(({ difference }) => difference && difference.verdict !== "undecided"),
  );
export const morePurchases: Finding = ({ variants }) =>
  variants[1].metrics.purchaseRate.difference?.verdict === "better";
export const sampleRatioAlarm: Finding = ({ sampleRatio }) => sampleRatio.alarm;

/** What peeking does to an ordinary z-test of the purchase rate at 0.05. */
export const fixedTestAlarm: Finding = ({ variants: [a, b] }) => {
  const rate = (a.buyers + b.buyers) / (a.users + b.users);
  const error = Math.sqrt(rate * (1 - rate) * (1 / a.users + 1 / b.users));
  return Math.abs(a.buyers / a.users - b.buyers / b.users) > 1.96 * error;
};

/** In how many runs some report shows the finding. */
export function countRuns(setting: Setting, finding: Finding, runs: number, seed: number): number {
  let found = 0;
  for (let run = 0; run < runs; run++) {
    for (const report of simulate(setting, seed * runs + run)) {
      if (!finding(report)) continue;
      found++;
      break;
    }
  }
  return found;
}
