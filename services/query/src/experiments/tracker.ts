import { type Experiment, HOUR_MS, type Receipt, type ServedList, type Variant } from "@eddy/contracts";
import { assign, newRecommendationId } from "@eddy/engine";
import type { Experiments } from "./experiments.ts";
import type { ListLog } from "./list-log.ts";

interface Asked {
  userId?: string;
  /** The basket. */
  itemId?: string[];
  model?: string;
  scenario?: string;
  track?: boolean;
}

interface Served {
  model?: string;
  items: readonly { itemId: string; source: string; propensity?: () => number | undefined }[];
}

/** One request, on its way to becoming a list. */
export interface Ticket<Query> {
  /** With the model and scenario of the user's variant. */
  query: Query;
  /** The shop's own recommender fills the list. */
  external: boolean;
  /** Call once the list is made, and before another is. */
  served(list: Served): Receipt;
}

/** Puts requests into experiments, and logs what they were served. */
export class Tracker {
  constructor(
    private readonly experiments: Pick<Experiments, "runningOn">,
    private readonly log: Pick<ListLog, "addList" | "addExposure">,
  ) {}

  admit<Query extends Asked>(asked: Query): Ticket<Query> {
    const route = asked.itemId ? "similar-items" : "recommendations";
    const { userId, track = true } = asked;
    const trial = track ? this.#trialFor(route, asked) : undefined;
    const variant = trial?.experiment.variants[trial.number];
    const query = variant ? { ...asked, model: variant.model, scenario: variant.scenario ?? asked.scenario } : asked;
    const served = ({ model, items }: Served): Receipt => {
      const recommendationId = newRecommendationId(trial?.experiment.id);
      if (!track) return { recommendationId };
      const now = Date.now();
      const experiment = trial?.experiment.name;
      this.log.addList({
        recommendationId,
        timestamp: now,
        route,
        userId,
        basket: asked.itemId,
        model,
        scenario: query.scenario,
        experiment,
        variant: variant?.name,
        items: items.map(toLogged),
      });
      if (!trial) return { recommendationId };
      const { id: experimentId, windowHours } = trial.experiment;
      const until = now + windowHours * HOUR_MS;
      this.log.addExposure(userId as string, { experimentId, variant: trial.number, from: now, until });
      const { name, external } = variant as Variant;
      return { recommendationId, experiment, variant: name, external: external || undefined };
    };
    return { query, external: variant?.external === true, served };
  }

  /** A request that names its model has made its own choice. */
  #trialFor(
    route: Experiment["route"],
    { userId, model, scenario }: Asked,
  ): { experiment: Experiment; number: number } | undefined {
    const experiment = this.experiments.runningOn(route, scenario);
    if (!experiment || userId === undefined || model !== undefined) return undefined;
    const number = assign(experiment, userId);
    return number === undefined ? undefined : { experiment, number };
  }
}

function toLogged({ itemId, source, propensity }: Served["items"][number]): ServedList["items"][number] {
  return propensity ? { itemId, source, propensity: propensity() } : { itemId, source };
}
