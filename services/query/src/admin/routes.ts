import { setImmediate } from "node:timers/promises";
import {
  type About,
  aboutSchema,
  factorMapSchema,
  itemSearchQuerySchema,
  itemSearchSchema,
  rankerSchema,
  timingsSchema,
  type UserSample,
  userSampleSchema,
} from "@eddy/contracts";
import { MODEL_NAMES, mapFactors, reportOnRanker, sampleUsers, searchItems } from "@eddy/engine";
import type { ServiceContext } from "@eddy/runtime";
import type { View } from "../view.ts";
import { readTimings } from "./timings.ts";

const SAMPLED_USERS = 48;
const LONGEST_MS = 2000;

/** For one request's work: lists are served in its pauses, and it ends in time however large the shop is. */
function pacer(): () => Promise<boolean> {
  const deadline = performance.now() + LONGEST_MS;
  return async () => {
    await setImmediate();
    return performance.now() < deadline;
  };
}

/** What the dashboard needs beyond the public API. Routes that tell no more than `/metrics` take any key, as it does. */
export function addAdminRoutes({ server, registry }: ServiceContext, view: View, defaultModel: string): void {
  const { replica } = view;
  const [any, admin] = [{ scope: "any" }, { scope: "admin" }] as const;

  server.get(
    "/v1/admin/about",
    { config: any, schema: { summary: "What this process offers", response: { 200: aboutSchema } } },
    (): About => ({
      models: MODEL_NAMES,
      defaultModel,
      deadLetters: server.hasRoute({ method: "GET", url: "/v1/dead-letters" }),
      demo: server.hasRoute({ method: "GET", url: "/v1/demo" }),
    }),
  );
  server.get(
    "/v1/admin/timings",
    { config: any, schema: { summary: "Latency and freshness in this process", response: { 200: timingsSchema } } },
    () => readTimings(registry),
  );
  server.get(
    "/v1/admin/items",
    {
      config: admin,
      schema: { summary: "Find items", querystring: itemSearchQuerySchema, response: { 200: itemSearchSchema } },
    },
    ({ query }) => view.refresh().then(() => searchItems(replica.learner, query.q, pacer())),
  );
  server.get(
    "/v1/admin/factor-map",
    { config: admin, schema: { summary: "Popular items on a plane", response: { 200: factorMapSchema } } },
    () => view.refresh().then(() => mapFactors(replica.learner, pacer())),
  );
  server.get(
    "/v1/admin/users",
    { config: admin, schema: { summary: "A sample of users", response: { 200: userSampleSchema } } },
    async (): Promise<UserSample> => ({
      users: (await sampleUsers(view.userShards, SAMPLED_USERS)).map(({ userId, head: { events, latest } }) => ({
        userId,
        events,
        latest: new Date(latest).toISOString(),
      })),
    }),
  );
  server.get(
    "/v1/admin/ranker",
    { config: admin, schema: { summary: "What the ranker has learned", response: { 200: rankerSchema } } },
    async () => {
      const [users] = await Promise.all([sampleUsers(view.userShards, SAMPLED_USERS), view.refresh()]);
      return reportOnRanker(replica.learner, users, pacer());
    },
  );
}
