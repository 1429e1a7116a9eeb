import { setImmediate } from "node:timers/promises";
import {
  type Batch,
  batchSchema,
  type Config,
  LIMITS,
  type ListQuery,
  listQuerySchemas,
  listSchema,
  whyNotSchema,
} from "@eddy/contracts";
import { isKnownItem, MODEL_NAMES, type ModelName } from "@eddy/engine";
import { fieldProblem, type Server } from "@eddy/runtime";
import type { Tracker } from "./experiments/tracker.ts";
import { ListSettings } from "./list-settings.ts";
import { Lister } from "./lister.ts";
import type { View } from "./view.ts";

type Query = ListQuery<ModelName>;

/** A batch makes this many lists at a time, and lets other requests in between. */
const LISTS_PER_TURN = 8;
/** Room for a full list of ids that have a few commas of their own. */
const MOST_PARTS = 4 * LIMITS.listLength;

export function addListRoutes(server: Server, view: View, settings: Config<ModelName>, tracker: Tracker): void {
  const listSettings = new ListSettings(settings);
  const lister = new Lister(view, listSettings, tracker);
  const schemas = listQuerySchemas(MODEL_NAMES, [...listSettings.scenarios.keys()], Object.keys(listSettings.weights));
  const config = { scope: "read", tokens: true } as const;

  /** In a URL, `exclude=a,b` also means a and b, unless an item has that very id. */
  async function splitExclusions(query: Query): Promise<Query> {
    if ((query.exclude ?? []).join().split(",").length > MOST_PARTS) {
      throw fieldProblem(400, "exclude", `must hold at most ${MOST_PARTS} ids between commas; send a list by POST`);
    }
    // If the store is out of reach, the list itself finds that out.
    await view.refresh().catch(() => {});
    const meant = (id: string): string[] => (isKnownItem(view.replica.learner, id) ? [id] : [id, ...id.split(",")]);
    return { ...query, exclude: query.exclude?.flatMap(meant) };
  }
  const fromUrl = <T>(query: Query, answer: (query: Query) => Promise<T>): Promise<T> =>
    query.exclude?.some((id) => id.includes(",")) ? splitExclusions(query).then(answer) : answer(query);

  for (const [url, summary, { query, body }] of [
    ["/v1/recommendations", "Items for a user", schemas.recommendations],
    ["/v1/similar-items", "Items like one item, or that go with a basket", schemas.similarItems],
  ] as const) {
    const schema = { summary, response: { 200: listSchema } };
    server.get(url, { config, schema: { ...schema, querystring: query } }, (request) =>
      fromUrl(request.query, (one) => lister.list(one)),
    );
    server.post(url, { config, schema: { ...schema, body } }, (request) => lister.list(request.body));
  }

  server.post(
    "/v1/recommendations/batch",
    {
      config: { scope: "read" },
      schema: { summary: "Items for each of many users", body: schemas.batch, response: { 200: batchSchema } },
    },
    async ({ body: { userIds, ...query } }): Promise<Batch> => {
      const listFor = async (userId: string): Promise<Batch["lists"][number]> => {
        const { degraded, cursor, ...list } = await lister.list({ ...query, userId }, false);
        return { userId, ...list };
      };
      const lists: Batch["lists"] = [];
      for (let from = 0; from < userIds.length; from += LISTS_PER_TURN) {
        lists.push(...(await Promise.all(userIds.slice(from, from + LISTS_PER_TURN).map(listFor))));
        await setImmediate();
      }
      return { lists };
    },
  );

  server.get(
    "/v1/why-not",
    {
      config: { scope: "admin" },
      schema: { summary: "Why a list lacks an item", querystring: schemas.whyNot, response: { 200: whyNotSchema } },
    },
    ({ query: { itemId, similarTo, ...query } }) =>
      fromUrl({ ...query, itemId: similarTo }, (one) => lister.whyNot(one, itemId)),
  );
}
