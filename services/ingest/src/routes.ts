import {
  acceptedSchema,
  flagParameter,
  idParameter,
  itemSchema,
  LIMITS,
  type ShopEvent,
  userSchema,
} from "@eddy/contracts";
import type { Notice } from "@eddy/engine";
import type { Server } from "@eddy/runtime";
import { z } from "zod";
import type { HttpWriter } from "./http-writer.ts";

const response = {
  200: acceptedSchema.describe("Queries reflect the write"),
  202: acceptedSchema.describe("The log holds the write"),
};
const querystring = z.strictObject({ wait: flagParameter });

/** One record or a list. Unlike a union, it reports each bad field as it is. */
function bodyOf<T>(schema: z.ZodType<T>): z.ZodType<T[]> {
  const list = z.array(schema);
  const documented = z.toJSONSchema(z.union([schema, list.max(LIMITS.recordsPerBody)]), { io: "input" });
  return z
    .unknown()
    .transform((body, context): T[] => {
      if (Array.isArray(body) && body.length > LIMITS.recordsPerBody) {
        context.addIssue({ code: "custom", message: `must hold at most ${LIMITS.recordsPerBody} records` });
        return z.NEVER;
      }
      const result = (Array.isArray(body) ? list : schema).safeParse(body);
      for (const issue of result.error?.issues ?? []) context.addIssue({ ...issue });
      return [result.data].flat() as T[];
    })
    .meta({ anyOf: documented.anyOf });
}

export function addRoutes(server: Server, eventSchema: z.ZodType<ShopEvent>, writer: HttpWriter): void {
  const addWrite = <T>(
    method: "POST" | "PUT" | "PATCH",
    url: string,
    summary: string,
    schema: z.ZodType<T>,
    toRecord: (record: T) => ShopEvent | Notice,
  ): void => {
    server.route({
      method,
      url,
      config: { scope: "write" },
      schema: { summary, querystring, body: bodyOf(schema), response },
      handler: async ({ body, query }, reply) => {
        const records = (body as T[]).map(toRecord);
        return reply.code(await writer.write(records, query.wait)).send({ accepted: records.length });
      },
    });
  };

  addWrite("POST", "/v1/events", "Record events", eventSchema, (event) => event);
  addWrite("PUT", "/v1/items", "Add or replace items", itemSchema, (item) => ({ kind: "item", action: "put", item }));
  addWrite("PATCH", "/v1/items", "Change fields of items", itemSchema, (item) => ({
    kind: "item",
    action: "patch",
    item,
  }));
  addWrite("PUT", "/v1/users", "Add or replace users", userSchema, (user) => ({ kind: "user", user }));

  server.delete(
    "/v1/items",
    {
      config: { scope: "write" },
      schema: {
        summary: "Stop serving an item until it is put again",
        querystring: querystring.extend({ itemId: idParameter }),
        response,
      },
    },
    async ({ query: { itemId, wait } }, reply) => {
      const status = await writer.write([{ kind: "item", action: "delete", item: { itemId } }], wait);
      return reply.code(status).send({ accepted: 1 });
    },
  );
}
