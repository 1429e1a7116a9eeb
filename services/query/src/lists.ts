import { setImmediate } from "node:timers/promises";
import { type Batch, batchSchema, type Config, listQuerySchemas, listSchema, whyNotSchema } from "@eddy/contracts";
import { MODEL_NAMES, type ModelName } from "@eddy/engine";
import type { Server } from "@eddy/runtime";
import type { Tracker } from "./experiments/tracker.ts";
import { ListSettings } from "./list-settings.ts";
import { Lister } from "./lister.ts";
import type { View } from "./view.ts";

/** A batch makes this many lists at a time, and lets other requests in between. */
const LISTS_PER_TURN = 8;

export function addListRoutes(server: Server, view: View, settings: Config<ModelName>, tracker: Tracker): void {
  const listSettings = new ListSettings(settings);
  const lister = new Lister(view, listSettings, tracker);
  const schemas = listQuerySchemas(MODEL_NAMES, [...listSettings.scenarios.keys()], Object.keys(listSettings.weights));
  const config = { scope: "read", tokens: true } as const;

  for (const [url, summary, { query, body }] of [
    ["/v1/recommendations", "Items for a user", schemas.recommendations],
    ["/v1/similar-items", "Items like one item, or that go with a basket", schemas.similarItems],
  ] as const) {
    const schema = { summary, response: { 200: listSchema } };
    server.get(url, { config, schema: { ...schema, querystring: query } }, (request) => lister.list(request.query));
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
    ({ query: { itemId, similarTo, ...query } }) => lister.whyNot({ ...query, itemId: similarTo }, itemId),
  );
}
