import { keyOf, type Model, type ModelName, type Prediction, type SimilarUser } from "@eddy/models";
import type { Learner } from "../learner.ts";
import type { ReaderOf } from "./find-user.ts";
import { readCircle } from "./portraits.ts";

export interface PredictionRequest {
  model: ModelName;
  /** How many neighbours to ask, in the models that have them. */
  k?: number;
}

export interface ItemPrediction extends Prediction {
  itemId: string;
}

type Ability = "predict" | "similarUsers";

/** Answers the questions that need portraits. It changes no state. */
export class Predictor {
  constructor(
    private readonly learner: Learner,
    private readonly readerOf: ReaderOf,
  ) {}

  modelsThat(ability: Ability): ModelName[] {
    return [...this.learner.models].filter(([, model]) => model[ability]).map(([name]) => name);
  }

  async predict(userId: string, itemIds: readonly string[], request: PredictionRequest): Promise<ItemPrediction[]> {
    const model = this.#model(request.model);
    if (!model.predict) throw new Error(`${request.model} cannot predict`);
    const circle = await readCircle(this.learner, this.readerOf, userId, model);
    const items = itemIds.map((itemId) => this.learner.space.index.find(keyOf(itemId)));
    return model.predict(circle, items, request.k).map((prediction, k) => ({ itemId: itemIds[k], ...prediction }));
  }

  async similarUsers(userId: string, n: number, name: ModelName): Promise<SimilarUser[]> {
    const model = this.#model(name);
    if (!model.similarUsers) throw new Error(`${name} cannot compare users`);
    // A model that named peers for this alone would have them read for each of its lists too.
    const finder = model.peers ? model : this.#model("user-knn");
    return model.similarUsers(await readCircle(this.learner, this.readerOf, userId, finder)).slice(0, n);
  }

  #model(name: ModelName): Model {
    return this.learner.models.get(name) as Model;
  }
}
