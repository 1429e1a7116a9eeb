import { countOf, type Tally } from "../import/tally.ts";

export function printRejected(rejected: Tally): void {
  if (rejected.total === 0) return;
  console.error([`${countOf(rejected.total, "row")} could not be used:`, ...rejected.describe()].join("\n"));
}
