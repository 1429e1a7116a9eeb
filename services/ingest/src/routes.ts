import {
  acceptedSchema,
  flagParameter,
  idParameter,
  itemSchema,
  mergeSchema,
  type ShopEvent,
  tokenRequestSchema,
  tokenSchema,
  userSchema,
} from "@eddy/contracts";
import type { Notice } from "@eddy/engine";
import type { Server } from "@eddy/runtime";
import { z } from "zod";
import { bodyOf } from "./body.ts";
import type { HttpWriter } from "./http-writer.ts";

const response = {
  200: acceptedSchema.describe("Queries reflect the write"),
  202: acceptedSchema.describe("The log holds the write"),
};
const querystring = z.strictObject({
  wait: flagParameter.default(false).describe("Answer once queries reflect the write"),
});

export function addRoutes(server: Server, eventSchema: z.ZodType<ShopEvent>, writer: HttpWriter): void {
  const addWrite = <T>(
    method: "POST" | "PUT" | "PATCH",
    url: string,
    summary: string,
    schema: z.ZodType<T>,
    toRecord: (record: T) => ShopEvent | Notice,
    tokens?: true,
  ): void => {
    server.route({
      method,
      url,
      config: { scope: "write", tokens },
      schema: { summary, querystring, body: bodyOf(schema), response },
      handler: async (request, reply) => {
        const accepted = (request.body as T[]).length;
        const status = writer.write((request.body as T[]).map(toRecord), request.query.wait);
        // The records are packed by now, and a slow log must not keep them in memory as objects too.
        request.body = [];
        return reply.code(await status).send({ accepted });
      },
    });
  };

  addWrite("POST", "/v1/events", "Record events", eventSchema, (event) => event, true);
  addWrite("PUT", "/v1/items", "Add or replace items", itemSchema, (item) => ({ kind: "item", action: "put", item }));
  addWrite("PATCH", "/v1/items", "Change fields of items", itemSchema, (item) => ({
    kind: "item",
    action: "patch",
    item,
  }));
  addWrite("PUT", "/v1/users", "Add or replace users", userSchema, (user) => ({ kind: "user", user }));
  addWrite("POST", "/v1/users/merge", "Make one id an alias of another", mergeSchema, (ids) => ({
    kind: "merge",
    ...ids,
  }));

  server.post(
    "/v1/tokens",
    {
      config: { scope: "write" },
      schema: {
        summary: "A short-lived token with which a browser acts as one user",
        description: "The key needs the read scope too.",
        body: tokenRequestSchema,
        response: { 200: tokenSchema },
      },
    },
    (request, reply) => {
      reply.header("cache-control", "no-store");
      return server.issueToken(request, request.body.userId);
    },
  );

  const addDelete = (url: string, summary: string, field: string, toNotice: (id: string) => Notice): void => {
    const schema = {
      summary,
      querystring: querystring.extend({ [field]: idParameter.describe("What to delete. An unknown id is no error") }),
      response,
    };
    server.delete(url, { config: { scope: "write" }, schema }, async ({ query }, reply) => {
      const status = await writer.write([toNotice(String(query[field]))], Boolean(query.wait));
      return reply.code(status).send({ accepted: 1 });
    });
  };

  addDelete("/v1/items", "Stop serving an item until it is put again", "itemId", (itemId) => ({
    kind: "item",
    action: "delete",
    item: { itemId },
  }));
  addDelete("/v1/users", "Erase a user, under all of their ids", "userId", (userId) => ({ kind: "forget", userId }));
}
