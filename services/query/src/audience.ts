import {
  type AudiencePage,
  audienceSchema,
  countParameter,
  cursorParameter,
  idParameter,
  oneOf,
  userFilterSchema,
} from "@eddy/contracts";
import { AUDIENCE_DONE_BYTES, Audience, type AudienceCursor, findItem, isHiddenItem, TOP_LEVEL } from "@eddy/engine";
import { fieldProblem, type Server } from "@eddy/runtime";
import { z } from "zod";
import { NOT_FOUND, notFound } from "./records.ts";
import type { View } from "./view.ts";

const CURSOR = /^([a-z-]+)\.(\d{1,10})\.(\d\d?)\.(\d{1,8})\.(\d{1,8})\.([\w-]+)$/;

function decodeCursor(text: string): (AudienceCursor & { strategy: string }) | undefined {
  if (!CURSOR.test(text)) return undefined;
  const [strategy, ...parts] = text.split(".");
  const [seed, level, pages, number] = parts.map(Number);
  const done = new Uint8Array(Buffer.from(parts[4], "base64url"));
  return level <= TOP_LEVEL && done.length === AUDIENCE_DONE_BYTES
    ? { strategy, seed, level, pages, number, done }
    : undefined;
}

function encodeCursor(strategy: string, { seed, level, pages, number, done }: AudienceCursor): string {
  return [strategy, seed, level, pages, number, Buffer.from(done).toString("base64url")].join(".");
}

export function addAudienceRoute(server: Server, view: View): void {
  const { replica } = view;
  const audience = replica.derive((learner) => new Audience(learner, view.userShards));
  const querystring = z.strictObject({
    itemId: idParameter.describe("The item to show"),
    n: countParameter("users", 10),
    strategy: oneOf(audience().strategies).optional().describe("The default is thompson"),
    filter: userFilterSchema.optional(),
    cursor: cursorParameter(decodeCursor),
  });
  server.get(
    "/v1/audience",
    {
      config: { scope: "read" },
      schema: { summary: "Whom to show an item to", querystring, response: { 200: audienceSchema, 404: NOT_FOUND } },
    },
    async ({ query: { strategy = "thompson", ...query } }): Promise<AudiencePage> => {
      if (query.cursor && query.cursor.strategy !== strategy) {
        throw fieldProblem(400, "cursor", "belongs to another strategy");
      }
      await view.refresh();
      if (!findItem(replica.learner, query.itemId)) notFound("itemId");
      if (isHiddenItem(replica.learner, query.itemId)) return { users: [] };
      const { users, cursor } = await audience().page({ ...query, strategy }, Math.random);
      return { users, cursor: cursor && encodeCursor(strategy, cursor) };
    },
  );
}
