import type { Experiment, ExperimentReport, MetricReport } from "@eddy/contracts";
import { sharesOf } from "./assignment.ts";
import { marginOf, meanOf, type Sample, sampleRatioPValue } from "./sequential.ts";
import { revenueQuantile, revenueSums, type Sums, sumTallies, type Tally } from "./tally.ts";

const SAMPLE_RATIO_ALPHA = 0.001;
const CAP_QUANTILE = 0.99;

const METRICS = {
  clickRate: ({ clickers }) => [clickers, clickers, clickers],
  purchaseRate: ({ buyers }) => [buyers, buyers, buyers],
  revenue: (tally) => revenueSums(tally, Number.POSITIVE_INFINITY),
  cappedRevenue: revenueSums,
} satisfies Record<string, (tally: Tally, cap: number) => Sums>;

function compare(sample: Sample, control: Sample, alpha: number, trusted: boolean): MetricReport["difference"] {
  const base = meanOf(control);
  const value = meanOf(sample) - base;
  const margin = marginOf(sample, control, alpha);
  const decided = trusted && margin !== undefined && Math.abs(value) > margin;
  return {
    value,
    relative: base > 0 ? value / base : undefined,
    interval: margin === undefined ? undefined : [value - margin, value + margin],
    verdict: decided ? (value > 0 ? "better" : "worse") : "undecided",
  };
}

/** `tallies` holds one for each variant. */
export function reportOn(experiment: Experiment, tallies: readonly Tally[]): ExperimentReport {
  const shares = sharesOf(experiment.variants);
  const all = sumTallies(tallies);
  const cap = revenueQuantile(all, CAP_QUANTILE);
  const pValue = sampleRatioPValue(
    tallies.map(({ users }) => users),
    shares,
  );
  const alarm = pValue < SAMPLE_RATIO_ALPHA;
  // Bonferroni: whoever reads the report looks at every comparison in it.
  const alpha = experiment.alpha / (Object.keys(METRICS).length * (tallies.length - 1));

  const variants = tallies.map((tally, variant) => {
    const measure = (name: keyof typeof METRICS): MetricReport => {
      const [sample, control] = [tally, tallies[0]].map((of) => ({ users: of.users, sums: METRICS[name](of, cap) }));
      if (sample.users === 0) return {};
      const comparable = variant > 0 && control.users > 0;
      return { value: meanOf(sample), difference: comparable ? compare(sample, control, alpha, !alarm) : undefined };
    };
    return {
      name: experiment.variants[variant].name,
      users: tally.users,
      expectedUsers: shares[variant] * all.users,
      clickers: tally.clickers,
      buyers: tally.buyers,
      totalRevenue: METRICS.revenue(tally)[1],
      metrics: {
        clickRate: measure("clickRate"),
        purchaseRate: measure("purchaseRate"),
        revenue: measure("revenue"),
        cappedRevenue: measure("cappedRevenue"),
      },
    };
  });
  return { experiment, sampleRatio: { pValue, alarm }, revenueCap: Number.isFinite(cap) ? cap : undefined, variants };
}
