import { acceptedSchema, instantSchema, storedRecordSchema, type Weights } from "@eddy/contracts";
import { orderOf } from "@eddy/engine";
import type { Server } from "@eddy/runtime";
import { z } from "zod";
import { bodyOf } from "./body.ts";
import type { HttpWriter } from "./http-writer.ts";

export function addRestoreRoute(server: Server, weights: Weights, writer: HttpWriter): void {
  server.post(
    "/v1/admin/import",
    {
      config: { scope: "admin" },
      schema: {
        summary: "Store the records of an export",
        querystring: z.strictObject({
          exportedAt: instantSchema.transform(Date.parse).describe("From the header of the export"),
        }),
        body: bodyOf(storedRecordSchema),
        response: { 202: acceptedSchema.describe("The log holds the records") },
      },
    },
    async (request, reply) => {
      const now = Date.now();
      const accepted = request.body.length;
      // Records count as having arrived when they were exported, so they cannot bring back a user deleted since.
      const origin = { source: "export", sequence: 0, time: Math.min(request.query.exportedAt, now) };
      const orders = request.body.splice(0).map((record) => orderOf(record, weights, now));
      await writer.write(orders.splice(0), false, new Array(accepted).fill(origin));
      return reply.code(202).send({ accepted });
    },
  );
}
