import { setImmediate } from "node:timers/promises";
import type { ItemField, List, ListQuery, WhyNot } from "@eddy/contracts";
import {
  ANONYMOUS,
  cursorAfter,
  type ListRequest,
  type ModelName,
  NEW_VISITOR,
  type ReadFields,
  type Recommendation,
  Recommender,
  storeHistory,
  type Visitor,
  Visitors,
  whyNot,
} from "@eddy/engine";
import { HttpProblem } from "@eddy/runtime";
import type { Tracker } from "./experiments/tracker.ts";
import type { ListSettings } from "./list-settings.ts";
import type { View } from "./view.ts";

type Query = ListQuery<ModelName>;

/** A visitor may name items by their indexes in one generation, so it goes with that generation's recommender. */
interface Reading {
  recommender: Recommender;
  visitor: Visitor;
}

function present(
  { itemId, score, source, record, reason }: Recommendation,
  fields: readonly ItemField[] = [],
): List["items"][number] {
  const item = { itemId, score, source, reason };
  for (const field of fields) Object.assign(item, { [field]: record?.[field] });
  return item;
}

/** Every list that this service gives is made here. */
export class Lister {
  readonly #recommender: () => Recommender;
  readonly #visitors = new Visitors();

  constructor(
    private readonly view: View,
    private readonly settings: ListSettings,
    private readonly tracker: Tracker,
  ) {
    this.#recommender = view.replica.derive((learner) => new Recommender(learner, setImmediate));
  }

  /** While the store is out of reach, a list that may be degraded is made as for a new user. Any other is a 503. */
  async list(asked: Query, mayDegrade: boolean = true): Promise<List> {
    const { query, external, served } = this.tracker.admit(asked);
    if (external) return { ...served({ items: [] }), items: [] };
    const request = this.settings.resolve(query);
    let reading: Reading | undefined;
    try {
      reading = await this.#read(query, request);
    } catch (error) {
      if (!(mayDegrade && error instanceof HttpProblem && this.view.replica.loaded)) throw error;
    }
    const { wiped, lists } = this.view.degradation;
    if (wiped && !mayDegrade) throw new HttpProblem(503, wiped);
    const degraded = !reading || wiped ? true : undefined;
    if (degraded) lists.inc();
    const { recommender, visitor } = reading ?? { recommender: this.#recommender(), visitor: NEW_VISITOR };
    const items = recommender.recommend(request, visitor, Math.random);
    // Propensities can be asked for here, and not after any await.
    const { recommendationId, experiment, variant } = served({ model: request.model, items });
    return {
      recommendationId,
      experiment,
      variant,
      degraded,
      items: items.map((item) => present(item, query.fields)),
      cursor: cursorAfter(request, items),
    };
  }

  async whyNot(asked: Query, itemId: string): Promise<WhyNot> {
    const { query } = this.tracker.admit(asked);
    const request = this.settings.resolve(query);
    const { recommender, visitor } = await this.#read(query, request);
    return whyNot(recommender, request, visitor, itemId);
  }

  async #read({ userId, history }: Query, request: ListRequest): Promise<Reading> {
    const { view } = this;
    const now = Date.now();
    const given = history?.length ? storeHistory(history, this.settings.weights, now) : undefined;
    const readerOf = (id: string): ReadFields => (given && id === ANONYMOUS ? given : view.readerOf(id));
    // All visitors with no id go by one name, so they must not share a cache.
    const anonymous = given ? new Visitors().read(ANONYMOUS, readerOf) : NEW_VISITOR;
    const reading = userId === undefined ? anonymous : this.#visitors.read(userId, readerOf);
    const [visitor] = await Promise.all([reading, view.refresh()]);
    const recommender = this.#recommender();
    const acquainting = recommender.acquaint(visitor, request, readerOf, now);
    return { recommender, visitor: acquainting ? await acquainting : visitor };
  }
}
