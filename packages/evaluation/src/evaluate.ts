import { type Item, OperatorError, type ShopEvent, type User, type Weights } from "@eddy/contracts";
import { type ModelName, type Notice, OfflineEngine } from "@eddy/engine";
import { greatest, sum } from "d3-array";
import { type Exam, Examiner } from "./examiner.ts";
import { isRating, Judge } from "./judge.ts";
import { Scorecard } from "./metrics/scorecard.ts";
import { makePlan, type PlanOptions } from "./plan.ts";
import type { Report, Result } from "./report/report.ts";
import type { Fold } from "./splits.ts";

export interface Dataset {
  events: readonly ShopEvent[];
  /** If given, all of `events` is trained on. */
  test?: readonly ShopEvent[];
  items: readonly Item[];
  users: readonly User[];
}

export interface EvaluationOptions extends PlanOptions {
  models: readonly ModelName[];
  k: number;
  threshold?: number;
  /** How often each rating is rehearsed. By default, as often as in a server. */
  passes?: number;
  shards: number;
  weights: Weights;
  /** When the events arrive, in Unix milliseconds. */
  now: number;
  /** Hears the share of the work that is done. */
  progress?(share: number): void;
}

/** What validation and test have in common. */
interface Setting
  extends Omit<Exam, "cards">,
    Pick<EvaluationOptions, "shards" | "weights" | "now" | "only" | "passes"> {
  records: readonly Notice[];
  catalogueSize: number;
}

const NEEDED = { ratings: "a rating", lists: "interest in an unseen item" };

async function run(folds: readonly Fold[], models: readonly ModelName[], setting: Setting): Promise<Result[]> {
  const cards = new Map(
    models.map((model) => [model, { all: new Scorecard(), newUsers: new Scorecard(), newItems: new Scorecard() }]),
  );
  for (const fold of folds) {
    const engine = await OfflineEngine.open(setting.shards, setting.weights, {
      models,
      ratingsOnly: setting.only === "ratings",
      ratingRange: [setting.judge.lowest, setting.judge.highest],
    });
    engine.now = setting.now;
    await engine.send(setting.records);
    const examiner = new Examiner(engine, { ...setting, cards });
    // Rehearsal changes nothing that a list reads.
    const rehearses = fold.some(({ rate }) => rate.some(isRating));
    for (const round of fold) {
      await examiner.train(round.train);
      // Later rounds are live traffic, which waits for nothing.
      if (rehearses && round === fold[0]) await engine.settle(setting.passes);
      await examiner.test(round);
    }
  }
  const size = setting.catalogueSize;
  const results = [...cards].map(([model, { all, newUsers, newItems }]) => ({
    model,
    all: all.scores(size),
    newUsers: newUsers.scores(size),
    newItems: newItems.scores(size),
  }));
  if (results[0].all.users > 0) return results;
  const needed = setting.only ? NEEDED[setting.only] : `${NEEDED.ratings}, or ${NEEDED.lists}`;
  throw new OperatorError(`there is nothing to test on: no held-out event is ${needed}`);
}

/** NDCG, or where no list was tested, a low RMSE. */
function meritOf({ all: { metrics } }: Result): number {
  return metrics.ndcg?.value ?? -(metrics.rmse?.value ?? Number.POSITIVE_INFINITY);
}

/** Runs the production engine on a split of the data. The models learn together, as they do in a server. */
export async function evaluate(data: Dataset, options: EvaluationOptions): Promise<Report> {
  const { k, seed } = options;
  const events = data.events.concat(data.test ?? []);
  const judge = new Judge(events, options.weights, options.threshold);
  const plan = makePlan(data.events, data.test, judge, options);
  const rounds = [...plan.validation, ...plan.test].flat();
  const work = sum(rounds, ({ train, rank, rate }) => train.length + rank.length + rate.length);
  let done = 0;
  const setting: Setting = {
    ...options,
    judge,
    records: [
      ...data.items.map((item): Notice => ({ kind: "item", action: "put", item })),
      ...data.users.map((user): Notice => ({ kind: "user", user })),
    ],
    catalogueSize: new Set([...events, ...data.items].map(({ itemId }) => itemId)).size,
    advance: (count) => {
      done += count;
      options.progress?.(done / work);
    },
  };

  const validation = options.validate ? await run(plan.validation, options.models, setting) : undefined;
  const best = validation && greatest(validation, meritOf);
  return {
    split: data.test ? "given" : options.split,
    k,
    seed,
    threshold: events.some(isRating) ? judge.threshold : undefined,
    events: events.length,
    users: new Set(events.map(({ userId }) => userId)).size,
    items: setting.catalogueSize,
    validation,
    results: await run(plan.test, best ? [best.model] : options.models, setting),
  };
}
