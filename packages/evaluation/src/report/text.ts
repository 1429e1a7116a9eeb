import Table from "cli-table3";
import type { Report } from "./report.ts";
import { formatEstimate, type Section, sectionsOf, summaryOf } from "./sections.ts";

/** More would not fit a terminal of 120 columns, so they go on in another table. */
const MODELS_PER_TABLE = 3;

function tablesOf({ title, models, rows }: Section): string {
  const parts = [title];
  for (let from = 0; from < models.length; from += MODELS_PER_TABLE) {
    const to = from + MODELS_PER_TABLE;
    const table = new Table({ head: ["", ...models.slice(from, to)], style: { head: [], border: [], compact: true } });
    for (const { label, estimates } of rows) table.push([label, ...estimates.slice(from, to).map(formatEstimate)]);
    parts.push(table.toString());
  }
  return parts.join("\n");
}

export function toText(report: Report): string {
  return [summaryOf(report).join("\n"), ...sectionsOf(report).map(tablesOf)].join("\n\n");
}
