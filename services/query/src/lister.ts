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
  readonly #recommender: Recommender;
  readonly #visitors = new Visitors();

  constructor(
    private readonly view: View,
    private readonly settings: ListSettings,
    private readonly tracker: Tracker,
  ) {
    this.#recommender = new Recommender(view.replica.learner);
  }

  /** While the store is out of reach, a list that may be degraded is made as for a new user. Any other is a 503. */
  async list(asked: Query, mayDegrade: boolean = true): Promise<List> {
    const { query, external, served } = this.tracker.admit(asked);
    if (external) return { ...served({ items: [] }), items: [] };
    const request = this.settings.resolve(query);
    let visitor: Visitor | undefined;
    try {
      visitor = await this.#read(query, request);
    } catch (error) {
      if (!(mayDegrade && error instanceof HttpProblem && this.view.replica.loaded)) throw error;
    }
    const items = this.#recommender.recommend(request, visitor ?? NEW_VISITOR, Math.random);
    // Propensities can be asked for here, and not after any await.
    return {
      ...served({ model: request.model, items }),
      degraded: visitor ? undefined : true,
      items: items.map((item) => present(item, query.fields)),
      cursor: cursorAfter(request, items),
    };
  }

  async whyNot(asked: Query, itemId: string): Promise<WhyNot> {
    const { query } = this.tracker.admit(asked);
    const request = this.settings.resolve(query);
    const visitor = await this.#read(query, request);
    return whyNot(this.#recommender, request, visitor, itemId);
  }

  async #read({ userId, history }: Query, request: ListRequest): Promise<Visitor> {
    const { view } = this;
    const now = Date.now();
    const given = history?.length ? storeHistory(history, this.settings.weights, now) : undefined;
    const readerOf = (id: string): ReadFields => (given && id === ANONYMOUS ? given : view.readerOf(id));
    // All visitors with no id go by one name, so they must not share a cache.
    const anonymous = given ? new Visitors().read(ANONYMOUS, readerOf) : NEW_VISITOR;
    const reading = userId === undefined ? anonymous : this.#visitors.read(userId, readerOf);
    const [visitor] = await Promise.all([reading, view.refresh()]);
    return this.#recommender.acquaint(visitor, request, readerOf, now) ?? visitor;
  }
}
