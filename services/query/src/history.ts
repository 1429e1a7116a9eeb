import { type History, historySchema, idParameter, lengthParameter } from "@eddy/contracts";
import { type HistoryCursor, readHistory } from "@eddy/engine";
import type { Server } from "@eddy/runtime";
import { z } from "zod";
import type { View } from "./view.ts";

const EXPECTED = "must be the cursor of an earlier page";

const cursorParameter = z
  .string(EXPECTED)
  .transform((cursor) => Buffer.from(cursor, "base64url").toString().split(" ").map(Number))
  .refine((parts) => parts.length === 3 && parts.every(Number.isFinite) && Number.isInteger(parts[2]), EXPECTED)
  .transform(([time, identity, pages]): HistoryCursor => ({ time, identity, pages }));

function encodeCursor({ time, identity, pages }: HistoryCursor): string {
  return Buffer.from(`${time} ${identity} ${pages}`).toString("base64url");
}

export function addHistoryRoute(server: Server, view: View): void {
  const querystring = z.strictObject({
    userId: idParameter,
    n: lengthParameter.default(100),
    cursor: cursorParameter.optional(),
  });
  server.get(
    "/v1/history",
    {
      config: { scope: "read", tokens: true },
      schema: { summary: "A user's events, the newest first", querystring, response: { 200: historySchema } },
    },
    async ({ query: { userId, n, cursor: after } }): Promise<History> => {
      const { interactions, cursor } = await readHistory(view.readerOf(userId), userId, n, after);
      return {
        events: interactions.map(({ id, itemId, type, value, revenue, time, recommendationId }) => {
          return {
            id,
            userId,
            itemId,
            type,
            value,
            revenue,
            timestamp: new Date(time).toISOString(),
            recommendationId,
          };
        }),
        cursor: cursor && encodeCursor(cursor),
      };
    },
  );
}
