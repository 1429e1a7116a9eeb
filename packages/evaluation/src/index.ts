export * from "./evaluate.ts";
export { scoreHits } from "./metrics/lists.ts";
export * from "./off-policy/decision.ts";
export * from "./off-policy/estimate.ts";
export * from "./off-policy/policy.ts";
export type { PlanOptions, SplitName } from "./plan.ts";
export type { Report } from "./report/report.ts";
export { toText } from "./report/text.ts";
