import {
  type AudiencePage,
  audienceSchema,
  idParameter,
  lengthParameter,
  oneOf,
  userFilterSchema,
} from "@eddy/contracts";
import { AUDIENCE_DONE_BYTES, Audience, type AudienceCursor, findItem, TOP_LEVEL } from "@eddy/engine";
import { HttpProblem, type Server } from "@eddy/runtime";
import { z } from "zod";
import { notFound } from "./records.ts";
import type { View } from "./view.ts";

const EXPECTED = "must be the cursor of an earlier page";
const CURSOR = /^([a-z-]+)\.(\d{1,10})\.(\d\d?)\.(\d{1,8})\.(\d{1,8})\.([\w-]+)$/;

const cursorParameter = z
  .string(EXPECTED)
  .regex(CURSOR, EXPECTED)
  .transform((text) => {
    const [strategy, ...parts] = text.split(".");
    const [seed, level, pages, number] = parts.map(Number);
    return { strategy, seed, level, pages, number, done: new Uint8Array(Buffer.from(parts[4], "base64url")) };
  })
  .refine(({ level, done }) => level <= TOP_LEVEL && done.length === AUDIENCE_DONE_BYTES, EXPECTED);

function encodeCursor(strategy: string, { seed, level, pages, number, done }: AudienceCursor): string {
  return [strategy, seed, level, pages, number, Buffer.from(done).toString("base64url")].join(".");
}

export function addAudienceRoute(server: Server, view: View): void {
  const { replica } = view;
  const shards = Array.from({ length: replica.shards }, (_, shard) => view.readerOfShard(shard));
  const audience = replica.derive((learner) => new Audience(learner, shards));
  const querystring = z.strictObject({
    itemId: idParameter,
    n: lengthParameter.default(10),
    strategy: oneOf(audience().strategies).optional(),
    filter: userFilterSchema.optional(),
    cursor: cursorParameter.optional(),
  });
  server.get(
    "/v1/audience",
    {
      config: { scope: "read" },
      schema: { summary: "Whom to show an item to", querystring, response: { 200: audienceSchema } },
    },
    async ({ query: { strategy = "thompson", ...query } }): Promise<AudiencePage> => {
      if (query.cursor && query.cursor.strategy !== strategy) {
        const message = "belongs to another strategy";
        throw new HttpProblem(400, `cursor: ${message}`, [{ field: "cursor", message }]);
      }
      await view.refresh();
      if (!findItem(replica.learner, query.itemId)) notFound("itemId");
      const { users, cursor } = await audience().page({ ...query, strategy }, Math.random);
      return { users, cursor: cursor && encodeCursor(strategy, cursor) };
    },
  );
}
