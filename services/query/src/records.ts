import { idParameter, itemSchema, userSchema } from "@eddy/contracts";
import { findItem, readUser } from "@eddy/engine";
import { fieldProblem, problemResponse, type Server } from "@eddy/runtime";
import { z } from "zod";
import type { View } from "./view.ts";

export const NOT_FOUND = problemResponse("No record and no event has named it, or it was deleted");

export function notFound(field: string): never {
  throw fieldProblem(404, field, "names nothing that is stored");
}

export function addRecordRoutes(server: Server, view: View): void {
  const config = { scope: "read" } as const;
  server.get(
    "/v1/items",
    {
      config,
      schema: {
        summary: "A stored item",
        querystring: z.strictObject({ itemId: idParameter.describe("The item") }),
        response: { 200: itemSchema, 404: NOT_FOUND },
      },
    },
    async ({ query }) => {
      await view.refresh();
      return findItem(view.replica.learner, query.itemId) ?? notFound("itemId");
    },
  );
  server.get(
    "/v1/users",
    {
      config,
      schema: {
        summary: "A stored user",
        querystring: z.strictObject({ userId: idParameter.describe("The user, or an id that was merged into them") }),
        response: { 200: userSchema, 404: NOT_FOUND },
      },
    },
    async ({ query: { userId } }) => (await readUser(await view.findUser(userId))) ?? notFound("userId"),
  );
}
