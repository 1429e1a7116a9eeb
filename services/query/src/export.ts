import {
  cursorParameter,
  EXPORT_VERSION,
  exportPageSchema,
  exportStartSchema,
  idParameter,
  instantSchema,
  numberParameter,
} from "@eddy/contracts";
import { EXPORT_START, type ExportCursor, exportDeletions, exportUser, exportUsers } from "@eddy/engine";
import type { ServiceContext } from "@eddy/runtime";
import { z } from "zod";
import type { View } from "./view.ts";

const URL = "/v1/admin/export";

const cursor = cursorParameter((text): ExportCursor | undefined => {
  const [place, serial, pages] = text.split("-").map(Number);
  return /^\d{1,10}-\d{1,10}-\d{1,10}$/.test(text) ? [place, serial, pages] : undefined;
}).transform((given) => given ?? EXPORT_START);

export function addExportRoutes({ server, shards }: ServiceContext, view: View): void {
  const config = { scope: "admin" } as const;
  const shard = numberParameter(0, shards - 1, "whole number")
    .nonoptional("is required")
    .describe("Which shard");
  const response = { 200: exportPageSchema };

  server.get(URL, { config, schema: { summary: "Begin an export", response: { 200: exportStartSchema } } }, () => ({
    version: EXPORT_VERSION,
    exportedAt: new Date().toISOString(),
    shards,
  }));
  server.get(
    `${URL}/users`,
    {
      config,
      schema: {
        summary: "The events, records and aliases of one shard's users, a page at a time",
        querystring: z.strictObject({
          shard,
          cursor,
          mergedSince: instantSchema
            .transform(Date.parse)
            .optional()
            .describe("Only users who may have taken in another id since then"),
        }),
        response,
      },
    },
    ({ query }) => exportUsers(view.userShards[query.shard], query.cursor, query.mergedSince),
  );
  server.get(
    `${URL}/user`,
    {
      config,
      schema: {
        summary: "The events, record and aliases of one user, a page at a time",
        querystring: z.strictObject({ userId: idParameter.describe("The user, or an alias"), cursor }),
        response,
      },
    },
    async ({ query }) => exportUser(await view.findUser(query.userId), query.cursor),
  );
  server.get(
    `${URL}/deletions`,
    {
      config,
      schema: {
        summary: "One shard's deleted users, by a hash of their ids, a page at a time",
        querystring: z.strictObject({ shard, cursor }),
        response,
      },
    },
    ({ query }) => exportDeletions(view.userShards[query.shard], query.cursor),
  );
}
