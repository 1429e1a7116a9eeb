import { cataloguePageSchema, cursorParameter, LIMITS, numberParameter } from "@eddy/contracts";
import { readCatalogue } from "@eddy/engine";
import type { Server } from "@eddy/runtime";
import { z } from "zod";
import type { View } from "./view.ts";

const querystring = z.strictObject({
  n: numberParameter(1, LIMITS.recordsPerBody, "whole number")
    .default(1000)
    .describe("How many items. The default is 1,000"),
  cursor: cursorParameter((text) => (Number.isFinite(Number(text)) ? Number(text) : undefined)),
});

export function addCatalogueRoute(server: Server, view: View): void {
  server.get(
    "/v1/admin/catalogue",
    {
      config: { scope: "admin" },
      schema: { summary: "Every item, a page at a time", querystring, response: { 200: cataloguePageSchema } },
    },
    async ({ query: { n, cursor } }) => {
      await view.refresh();
      return readCatalogue(view.replica.learner, n, cursor);
    },
  );
}
