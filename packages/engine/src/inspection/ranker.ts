import type { RankerReport } from "@eddy/contracts";
import { HYBRID_FEATURES, Hybrid } from "@eddy/models";
import type { Learner } from "../learner.ts";
import type { Pause } from "./items.ts";
import type { SampledUser } from "./users.ts";

/** Each user is taken as of their newest event, as if they had just asked for a list. */
export async function reportOnRanker(
  learner: Learner,
  users: readonly SampledUser[],
  pause: Pause,
): Promise<RankerReport> {
  const hybrid = learner.space.use(Hybrid);
  const { catalogue } = learner.space;
  const surveys: NonNullable<ReturnType<Hybrid["survey"]>>[] = [];
  for (const { head } of users) {
    const taste = learner.tasteOf(head, head.latest);
    const met = new Set(taste.items.slice(0, taste.length));
    const survey = hybrid.survey(taste, (item) => catalogue.servable[item] === 1 && !met.has(item));
    if (survey) surveys.push(survey);
    if (!(await pause())) break;
  }
  const mean = (feature: number, name: "spread" | "effect"): number =>
    surveys.reduce((sum, survey) => sum + survey[feature][name] / surveys.length, 0);
  const { prior, linearWeights } = hybrid.ranker;
  return {
    users: surveys.length,
    learned: prior.some((weight, k) => Math.fround(weight) !== linearWeights[k]),
    features: HYBRID_FEATURES.map((feature, k) => ({
      ...feature,
      weight: linearWeights[k],
      initialWeight: prior[k],
      effect: mean(k, "effect"),
      initialEffect: prior[k] * mean(k, "spread"),
    })),
  };
}
