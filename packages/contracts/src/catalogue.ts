import { z } from "zod";
import { itemSchema } from "./records.ts";

export const cataloguePageSchema = z.object({
  items: z.array(itemSchema).describe("An item that is known from events alone has just its id"),
  deleted: z.array(z.string()).describe("The ids of deleted items"),
  cursor: z.string().optional().describe("Absent on the last page"),
});

export type CataloguePage = z.output<typeof cataloguePageSchema>;
