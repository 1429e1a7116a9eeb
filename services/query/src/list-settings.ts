import {
  allOf,
  type Config,
  DEFAULT_WEIGHTS,
  type ListQuery,
  OperatorError,
  type Scenario,
  type Weights,
} from "@eddy/contracts";
import { type ListRequest, type ModelName, PLAIN_REQUEST, readCursor } from "@eddy/engine";
import { fieldProblem } from "@eddy/runtime";

/** The share of slots that explore. Similar items and given candidates do not explore unasked. */
const EXPLORE = 0.1;
const NO_SCENARIO: Scenario<ModelName> = {};

function marksOf(cursor: string): number[] {
  const marks = readCursor(cursor);
  if (marks) return marks;
  throw fieldProblem(400, "cursor", "must be the cursor of an earlier page, whole");
}

/** Settles a request from what it says, then its scenario, then the config. Filters add up, and do not replace. */
export class ListSettings {
  readonly weights: Weights;
  readonly scenarios: ReadonlyMap<string, Scenario<ModelName>>;

  constructor(private readonly config: Config<ModelName>) {
    this.weights = { ...DEFAULT_WEIGHTS, ...config.types };
    this.scenarios = new Map(Object.entries(config.scenarios));
    for (const [name, { seen }] of this.scenarios) {
      const types = typeof seen === "object" ? seen.flatMap((rule) => rule.types ?? []) : [];
      const unknown = types.find((type) => !Object.hasOwn(this.weights, type));
      if (unknown !== undefined) {
        throw new OperatorError(`the config is wrong: scenarios.${name}.seen: there is no event type ${unknown}`);
      }
    }
  }

  resolve(query: ListQuery<ModelName>): ListRequest {
    const { config } = this;
    const { candidates, itemId: basket = PLAIN_REQUEST.basket } = query;
    const scenario = (query.scenario !== undefined && this.scenarios.get(query.scenario)) || NO_SCENARIO;
    return {
      n: query.n ?? scenario.n ?? (candidates?.length || PLAIN_REQUEST.n),
      model: query.model ?? scenario.model ?? config.model ?? PLAIN_REQUEST.model,
      seen: query.seen ?? scenario.seen ?? (candidates ? "include" : "exclude"),
      exclude: query.exclude ?? PLAIN_REQUEST.exclude,
      explore: query.explore ?? scenario.explore ?? (candidates || basket.length > 0 ? 0 : EXPLORE),
      basket,
      category: query.category,
      filter: allOf(scenario.filter, query.filter),
      cataloguedOnly: scenario.cataloguedOnly ?? config.cataloguedOnly,
      onePerGroup: scenario.onePerGroup ?? !candidates,
      sinkIgnored: scenario.sinkIgnored,
      candidates,
      after: query.cursor ? marksOf(query.cursor) : undefined,
      strategy: query.strategy ?? scenario.strategy,
      diversity: query.diversity ?? scenario.diversity,
      popularity: query.popularity ?? scenario.popularity,
      boosts: scenario.boosts,
      pins: scenario.pins,
      explain: query.explain,
    };
  }
}
