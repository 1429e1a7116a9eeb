import { OperatorError, type ShopEvent } from "@eddy/contracts";
import { randomLcg } from "d3-random";
import type { Judge } from "./judge.ts";
import { inTimeOrder, refuseGrouping, type Ties } from "./order.ts";
import { byTime, type Fold, holdOut, kFold, leaveLastOut, replay } from "./splits.ts";

export type SplitName = "replay" | "time" | "k-fold" | "leave-last-out";

export interface PlanOptions {
  /** Not used where the test events are given. */
  split: SplitName;
  testShare: number;
  probes: number;
  folds: number;
  seed: number;
  ties?: Ties;
  validate?: boolean;
  /** Both are tested by default. */
  only?: "lists" | "ratings";
}

export interface Plan {
  test: Fold[];
  /** Cut from what the test trains on, so that it holds nothing of the test. Empty unless asked for. */
  validation: Fold[];
}

function split(events: readonly ShopEvent[], judge: Judge, options: PlanOptions, random: () => number): Fold[] {
  if (options.split === "k-fold") return kFold(events, options.folds, random);
  refuseGrouping(events, "itemId", "k-fold");
  if (options.split === "leave-last-out") return [leaveLastOut(events, judge)];
  refuseGrouping(events, "userId", "leave-last-out or k-fold");
  const { testShare, probes } = options;
  return [options.split === "time" ? byTime(events, testShare) : replay(events, judge, testShare, probes)];
}

function splitTwice(
  events: readonly ShopEvent[],
  given: readonly ShopEvent[] | undefined,
  judge: Judge,
  options: PlanOptions,
): Plan {
  const random = randomLcg(options.seed);
  const ordered = inTimeOrder(events, random, options.ties);
  const test = given
    ? [holdOut(ordered, inTimeOrder(given, random, options.ties))]
    : split(ordered, judge, options, random);
  if (!options.validate) return { test, validation: [] };
  if (given) return { test, validation: kFold(ordered, options.folds, random).slice(0, 1) };
  if (test.length > 1) throw new OperatorError("--validate needs another split: k-fold tests on every event");
  return { test, validation: split(test[0][0]?.train ?? [], judge, options, random) };
}

/** Decides what is trained on and what is tested. */
export function makePlan(
  events: readonly ShopEvent[],
  given: readonly ShopEvent[] | undefined,
  judge: Judge,
  options: PlanOptions,
): Plan {
  const { test, validation } = splitTwice(events, given, judge, options);
  const unasked = options.only && { lists: { rate: [] }, ratings: { rank: [] } }[options.only];
  const narrow = (fold: Fold): Fold => fold.map((round) => ({ ...round, ...unasked }));
  return { test: test.map(narrow), validation: validation.map(narrow) };
}
