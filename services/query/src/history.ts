import { type History, historySchema, idParameter, lengthParameter } from "@eddy/contracts";
import { type HistoryCursor, readHistory } from "@eddy/engine";
import type { Server } from "@eddy/runtime";
import { z } from "zod";
import type { View } from "./view.ts";

const EXPECTED = "must be the cursor of an earlier page";

const cursorParameter = z
  .string(EXPECTED)
  .transform((cursor) => Buffer.from(cursor, "base64url").toString().split(" ").map(Number))
  .refine((parts) => parts.length === 2 && parts.every(Number.isFinite), EXPECTED)
  .transform(([time, identity]): HistoryCursor => ({ time, identity }));

function encodeCursor({ time, identity }: HistoryCursor): string {
  return Buffer.from(`${time} ${identity}`).toString("base64url");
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
      const user = await view.findUser(userId);
      const { interactions, cursor } = await readHistory(user, n, after);
      return {
        events: interactions.map(({ id, itemId, type, value, revenue, time, recommendationId }) => {
          return {
            id,
            userId: user.userId,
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
