import { sort } from "d3-array";
import { markdownTable } from "markdown-table";
import type { Figure, Report, Timing } from "./results.ts";
import { type Comparison, unmeasured } from "./targets.ts";

const REASON_LENGTH = 300;
const NUMBERS = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

export const formatNumber = (value: number | undefined): string => (value === undefined ? "" : NUMBERS.format(value));

/** Nothing if there are no rows. The first row's keys are the header. */
function section(title: string, rows: readonly Record<string, string>[]): string[] {
  if (rows.length === 0) return [];
  const cells = rows.map((row) => Object.values(row).map((cell) => cell.replace(/\s+/g, " ").replaceAll("|", "\\|")));
  return [`## ${title}`, markdownTable([Object.keys(rows[0]), ...cells])];
}

function comparisonRow({ target, eddy, reference, ratio, verdict }: Comparison): Record<string, string> {
  const unit = ratio === undefined ? "" : "×";
  const limit = (value?: number): string =>
    value === undefined ? "" : `${target.better === "more" ? "≥" : "≤"} ${formatNumber(value)}${unit}`;
  const against = target.smaller ? `Eddy on ${reference?.workload}` : (reference?.name ?? "");
  return {
    measure: eddy.name,
    workload: eddy.workload,
    Eddy: formatNumber(eddy.median),
    reference: reference?.note && !target.smaller ? `${against} (${reference.note})` : against,
    "its figure": formatNumber(reference?.median),
    ratio: formatNumber(ratio) + unit,
    "must reach": limit(target.must),
    goal: limit(target.goal),
    verdict,
  };
}

function figureRow({ workload, name, median, values, note = "" }: Figure): Record<string, string> {
  const range = `${formatNumber(Math.min(...values))} to ${formatNumber(Math.max(...values))} in ${values.length}`;
  return { workload, figure: name, median: formatNumber(median), range: values.length > 1 ? range : "one run", note };
}

function timingRows(timings: readonly Timing[], kind: Timing["kind"]): Record<string, string>[] {
  const chosen = timings.filter((timing) => timing.kind === kind);
  return sort(chosen, ({ median }) => -median).map(({ name, workload, median, first, calls, entries }) => ({
    case: name,
    where: workload,
    "median, ms": formatNumber(median),
    ...(kind === "request" && {
      "first, ms": formatNumber(first),
      calls: String(calls),
      entries: String(entries ?? ""),
    }),
  }));
}

export function toMarkdown({ command, machine, figures, comparisons, timings, soak, failures }: Report): string {
  const parts = [
    `# Benchmark\n\n\`${command}\`, on ${machine}.`,
    ...section("Targets", comparisons.map(comparisonRow)),
    ...section(
      "Not measured",
      unmeasured(comparisons).map(({ figure, reference = "", smaller }) => ({
        measure: figure,
        reference: smaller ? "Eddy on a tenth of the events" : reference,
      })),
    ),
    ...section(
      "Failed",
      failures.map((failure) => ({ ...failure, reason: failure.reason.slice(0, REASON_LENGTH) })),
    ),
    ...section("All figures", figures.map(figureRow)),
    ...section("Requests, worst first", timingRows(timings, "request")),
    ...section("Commands and bulk writes, worst first", timingRows(timings, "job")),
    ...section(
      "Soak",
      soak.map((row) => Object.fromEntries(Object.entries(row).map(([name, value]) => [name, formatNumber(value)]))),
    ),
  ];
  return `${parts.join("\n\n")}\n`;
}
