import type { Model, Part } from "./model.ts";
import { Content } from "./models/content.ts";
import { Factors } from "./models/factors.ts";
import { Hybrid } from "./models/hybrid.ts";
import { ItemKnn } from "./models/item-knn.ts";
import { LogisticFactors } from "./models/logistic-factors.ts";
import { NaiveBayes } from "./models/naive-bayes.ts";
import { Neural } from "./models/neural.ts";
import { Popular } from "./models/popular.ts";
import { Trending } from "./models/trending.ts";
import { UserKnn } from "./models/user-knn.ts";

/** Every model, by its public name. They learn from an example in this order. */
export const MODELS = {
  popular: Popular,
  trending: Trending,
  "item-knn": ItemKnn,
  "user-knn": UserKnn,
  factors: Factors,
  "naive-bayes": NaiveBayes,
  "logistic-factors": LogisticFactors,
  content: Content,
  neural: Neural,
  hybrid: Hybrid,
} satisfies Record<string, Part<Model>>;

export type ModelName = keyof typeof MODELS;

export const MODEL_NAMES = Object.keys(MODELS) as ModelName[];
