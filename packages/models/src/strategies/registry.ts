import type { Part } from "../model.ts";
import type { Strategy } from "../strategy.ts";
import { ByContent } from "./content.ts";
import { Diverse } from "./diverse.ts";
import { MaxExpectation } from "./max-expectation.ts";
import { Random } from "./random.ts";
import { Thompson } from "./thompson.ts";

/** Every strategy, by its public name. */
export const STRATEGIES = {
  thompson: Thompson,
  random: Random,
  "max-expectation": MaxExpectation,
  diverse: Diverse,
  content: ByContent,
} satisfies Record<string, Part<Strategy>>;

export type StrategyName = keyof typeof STRATEGIES;

export const STRATEGY_NAMES = Object.keys(STRATEGIES) as StrategyName[];
