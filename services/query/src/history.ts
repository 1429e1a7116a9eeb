import { countParameter, cursorParameter, type History, historySchema, idParameter } from "@eddy/contracts";
import { type HistoryCursor, readHistory } from "@eddy/engine";
import type { Server } from "@eddy/runtime";
import { z } from "zod";
import type { View } from "./view.ts";

function decodeCursor(text: string): HistoryCursor | undefined {
  const parts = Buffer.from(text, "base64url").toString().split(" ").map(Number);
  return parts.length === 2 && parts.every(Number.isFinite) ? { time: parts[0], identity: parts[1] } : undefined;
}

function encodeCursor({ time, identity }: HistoryCursor): string {
  return Buffer.from(`${time} ${identity}`).toString("base64url");
}

export function addHistoryRoute(server: Server, view: View): void {
  const querystring = z.strictObject({
    userId: idParameter.describe("An unknown user has no events"),
    n: countParameter("events", 100),
    cursor: cursorParameter(decodeCursor),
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
