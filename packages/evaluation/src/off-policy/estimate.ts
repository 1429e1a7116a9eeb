import { type Estimate, Ratio } from "../metrics/ratio.ts";
import { formatEstimate } from "../report/sections.ts";
import type { Decision } from "./decision.ts";
import type { Policy } from "./policy.ts";

/** Rewards are per decision. A decision's weight w is its chance under the target over its propensity. */
export interface OffPolicyReport {
  decisions: number;
  /** What the logging policy earned. */
  logged: Estimate;
  /** Σ w·reward / n: unbiased. */
  ips: Estimate;
  /** Σ w·reward / Σ w: slightly biased, and steadier. Absent if the target makes none of the logged choices. */
  snips?: Estimate;
  /** 1 in expectation, if the propensities are right and the log could make every choice that the target makes. */
  meanWeight: Estimate;
  /** (Σ w)² / Σ w²: how many of the target's own decisions would tell as much. */
  effectiveSampleSize: number;
  warnings: string[];
}

/** Below this, counted as the effective sample size is, rewards are too few for a normal approximation. */
const LEAST_REWARDS = 30;

function effectiveCount(values: readonly number[]): number {
  const squares = values.reduce((sum, value) => sum + value ** 2, 0);
  return squares > 0 ? values.reduce((sum, value) => sum + value, 0) ** 2 / squares : 0;
}

/** `decisions` must not be empty. */
export function estimateOffPolicy(decisions: readonly Decision[], policy: Policy): OffPolicyReport {
  const weights = decisions.map((decision) => policy(decision) / decision.propensity);
  const earned = decisions.map(({ reward }, k) => weights[k] * reward);
  const units = decisions.map(({ userId }, k) => (userId === undefined ? String(k) : `user ${userId}`));
  const ratio = (above: (k: number) => number, below = (_k: number): number => 1): Estimate | undefined => {
    const sums = new Ratio();
    for (const [k, unit] of units.entries()) sums.add(unit, [above(k), below(k)]);
    return sums.estimate();
  };
  const meanWeight = ratio((k) => weights[k]) as Estimate;
  const [low, high] = meanWeight.interval ?? [meanWeight.value, meanWeight.value];
  const rewards = effectiveCount(earned);
  const warnings: string[] = [];
  if (high < 0.95 || low > 1.05) {
    warnings.push(
      "The mean weight is not 1: propensities are wrong, or the target makes choices that the log could not.",
    );
  }
  if (rewards < LEAST_REWARDS) {
    warnings.push(
      `In effect the estimates rest on ${Math.round(rewards)} rewards, so the intervals may be too narrow.`,
    );
  }
  return {
    decisions: decisions.length,
    logged: ratio((k) => decisions[k].reward) as Estimate,
    ips: ratio((k) => earned[k]) as Estimate,
    snips: ratio(
      (k) => earned[k],
      (k) => weights[k],
    ),
    meanWeight,
    effectiveSampleSize: effectiveCount(weights),
    warnings,
  };
}

export function offPolicyText(report: OffPolicyReport): string {
  const rows = {
    Decisions: report.decisions.toLocaleString("en"),
    "Effective sample size": Math.round(report.effectiveSampleSize).toLocaleString("en"),
    "Mean weight": formatEstimate(report.meanWeight),
    "Reward, as logged": formatEstimate(report.logged),
    "Target's, by IPS": formatEstimate(report.ips),
    "Target's, by SNIPS": formatEstimate(report.snips),
  };
  return [
    ...Object.entries(rows).map(([label, value]) => label.padEnd(23) + value),
    "In brackets: 95% confidence intervals.",
    ...report.warnings,
  ].join("\n");
}
