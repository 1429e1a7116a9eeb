import { METRIC_NAMES, METRICS } from "../metrics/names.ts";
import type { Estimate } from "../metrics/ratio.ts";
import type { Report, Result, Segment } from "./report.ts";

export interface Row {
  label: string;
  /** One for each model. */
  estimates: (Estimate | undefined)[];
}

/** One table of a report, in text or in HTML. */
export interface Section {
  title: string;
  models: string[];
  rows: Row[];
}

function counted(counts: Record<string, number>): string {
  return Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([noun, count]) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`)
    .join(", ");
}

export function summaryOf({ split, seed, threshold, events, users, items, validation, results }: Report): string[] {
  return [
    `${counted({ event: events, user: users, item: items })}. Split: ${split}, seed ${seed}.`,
    ...(threshold === undefined ? [] : [`A rating of ${threshold} or more is good.`]),
    ...(validation
      ? [
          `${results[0].model} had the best ${validation[0].all.lists > 0 ? "NDCG" : "RMSE"} on validation, and only it was tested.`,
        ]
      : []),
    "In brackets: 95% confidence intervals, with the user as the unit.",
  ];
}

/** Leaves out what has nothing to measure. */
export function sectionsOf({ k, validation, results }: Report): Section[] {
  const section = (name: string, results: readonly Result[], segment: Segment): Section => {
    const { users, lists, ratings } = results[0][segment];
    const rows = METRIC_NAMES.map((metric) => ({
      label: METRICS[metric].label.replace("@k", `@${k}`),
      estimates: results.map((result) => result[segment].metrics[metric]),
    }));
    return {
      title: `${name}: ${counted({ user: users, list: lists, rating: ratings })}`,
      models: results.map(({ model }) => model),
      rows: rows.filter(({ estimates }) => estimates.some(Boolean)),
    };
  };
  return [
    ...(validation ? [section("Validation", validation, "all")] : []),
    section("Test", results, "all"),
    section("New users", results, "newUsers"),
    section("New items", results, "newItems"),
  ].filter(({ rows }) => rows.length > 0);
}

export function formatEstimate(estimate: Estimate | undefined): string {
  if (!estimate) return "-";
  const { value, interval } = estimate;
  return value.toFixed(4) + (interval ? ` [${interval.map((end) => end.toFixed(4)).join(", ")}]` : "");
}
