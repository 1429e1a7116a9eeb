import { setImmediate } from "node:timers/promises";
import { type ItemField, type List, type ListQuery, listQuerySchemas, listSchema } from "@eddy/contracts";
import {
  MODEL_NAMES,
  type ModelName,
  NEW_VISITOR,
  type Recommendation,
  Recommender,
  type Visitor,
  Visitors,
} from "@eddy/engine";
import { HttpProblem, type Server } from "@eddy/runtime";
import type { Tracker } from "./experiments/tracker.ts";
import type { View } from "./view.ts";

/** The share of slots that explore, unless the request says otherwise. Similar items do not explore unasked. */
const EXPLORE = 0.1;

function present(
  { itemId, score, source, record }: Recommendation,
  fields: readonly ItemField[],
): List["items"][number] {
  const item = { itemId, score, source };
  for (const field of fields) Object.assign(item, { [field]: record?.[field] });
  return item;
}

export function addListRoutes(server: Server, view: View, defaultModel: ModelName, tracker: Tracker): void {
  const recommender = new Recommender(view.replica.learner);
  const visitors = new Visitors();
  const schemas = listQuerySchemas(MODEL_NAMES);

  /** Undefined while the store is out of reach. */
  async function readVisitor(userId: string | undefined, model: ModelName): Promise<Visitor | undefined> {
    try {
      const reading = userId === undefined ? NEW_VISITOR : visitors.read(userId, view.readerOf(userId));
      const [visitor] = await Promise.all([reading, view.refresh()]);
      const circle = userId === undefined ? undefined : recommender.circleFor(userId, model, (id) => view.readerOf(id));
      return circle ? { ...visitor, circle: await circle } : visitor;
    } catch (error) {
      if (error instanceof HttpProblem && view.replica.loaded) return undefined;
      throw error;
    }
  }

  async function list(asked: ListQuery<ModelName>, basket: readonly string[], explore: number): Promise<List> {
    const { query, external, served } = tracker.admit(asked);
    if (external) return { ...served({ items: [] }), items: [] };
    const { n, seen, exclude, category, model = defaultModel } = query;
    const visitor = await readVisitor(query.userId, model);
    while (view.replica.learner.warm(model, basket, n)) await setImmediate();
    const request = { n, seen, exclude, category, model, basket, explore: query.explore ?? explore };
    const items = recommender.recommend(request, visitor ?? NEW_VISITOR, Math.random);
    return {
      ...served({ model, items }),
      degraded: visitor ? undefined : true,
      items: items.map((item) => present(item, query.fields)),
    };
  }

  const config = { scope: "read", tokens: true } as const;
  const response = { 200: listSchema };
  server.get(
    "/v1/recommendations",
    { config, schema: { summary: "Items for a user", querystring: schemas.recommendations, response } },
    ({ query }) => list(query, [], EXPLORE),
  );
  server.get(
    "/v1/similar-items",
    {
      config,
      schema: { summary: "Items like one item, or like a basket", querystring: schemas.similarItems, response },
    },
    ({ query }) => list(query, query.itemId, 0),
  );
}
