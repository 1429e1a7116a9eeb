import type { ModelName } from "@eddy/engine";
import type { Scores } from "../metrics/scorecard.ts";
import type { SplitName } from "../plan.ts";

/** A user or an item is new if nothing trained on so far has met it. */
export type Segment = "all" | "newUsers" | "newItems";

export interface Result extends Record<Segment, Scores> {
  model: ModelName;
}

/** What `--json` prints. */
export interface Report {
  split: SplitName | "given";
  k: number;
  seed: number;
  /** The lowest good rating. Absent if there are no ratings. */
  threshold?: number;
  events: number;
  users: number;
  items: number;
  /** Every model's scores on validation. Where present, `results` holds only the best of them. */
  validation?: Result[];
  results: Result[];
}
