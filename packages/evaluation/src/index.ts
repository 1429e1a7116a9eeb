export * from "./evaluate.ts";
export { scoreHits } from "./metrics/lists.ts";
export type { Ties } from "./order.ts";
export type { PlanOptions, SplitName } from "./plan.ts";
export type { Report } from "./report/report.ts";
export { toText } from "./report/text.ts";
