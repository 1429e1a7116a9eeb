import type { Fraction } from "./ratio.ts";

export interface Metric {
  /** `@k` stands for the length of a list. */
  label: string;
  /** The metric is the square root of its ratio. */
  root?: boolean;
  /** The metric has no upper bound. The others end at 1. */
  unbounded?: boolean;
}

const DEFINITIONS = {
  ndcg: { label: "NDCG@k" },
  precision: { label: "precision@k" },
  recall: { label: "recall@k" },
  hitRate: { label: "hit rate@k" },
  mrr: { label: "MRR@k" },
  coverage: { label: "coverage" },
  novelty: { label: "novelty (bits)", unbounded: true },
  popularityBias: { label: "popularity bias", unbounded: true },
  diversity: { label: "intra-list diversity" },
  unexpectedness: { label: "unexpectedness" },
  serendipity: { label: "serendipity" },
  rmse: { label: "RMSE", root: true, unbounded: true },
  mse: { label: "MSE", unbounded: true },
  mae: { label: "MAE", unbounded: true },
  weightedRmse: { label: "weighted RMSE", root: true, unbounded: true },
  accuracy: { label: "accuracy at threshold" },
  thresholdPrecision: { label: "precision at threshold" },
  thresholdRecall: { label: "recall at threshold" },
  ratedPrecision: { label: "precision@k of rated" },
  answered: { label: "ratings answered" },
} satisfies Record<string, Metric>;

export type MetricName = keyof typeof DEFINITIONS;

/** Every metric by its name in JSON, in the order of reports. */
export const METRICS: Record<MetricName, Metric> = DEFINITIONS;

export const METRIC_NAMES = Object.keys(METRICS) as MetricName[];

export type Fractions = Partial<Record<MetricName, Fraction>>;
