import { quantile, sum } from "d3-array";
import type { Cost } from "../harness/deployment.ts";
import type { Sheet } from "./results.ts";

/** Microseconds for each of `count`: the total of Eddy and Redis, and then each process. */
export function addCost(sheet: Sheet, figure: string, { parts, others }: Cost, count: number): void {
  sheet.add(figure, (1e6 * sum(parts.values())) / count, "Eddy and Redis");
  for (const [name, seconds] of [...parts, ...others]) sheet.add(`${figure}: ${name}`, (1e6 * seconds) / count);
}

/** `figure` begins with "p99". The median and the worst go with it. */
export function addDelays(sheet: Sheet, figure: string, delays: readonly number[]): void {
  for (const [label, share] of Object.entries({ p99: 0.99, median: 0.5, worst: 1 })) {
    sheet.add(figure.replace("p99", label), quantile(delays, share) as number, `of ${delays.length}`);
  }
}
