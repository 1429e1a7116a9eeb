import { z } from "zod";
import { idSchema } from "./id.ts";

export const mergeSchema = z.strictObject({
  from: idSchema.describe("The id that becomes an alias, such as an anonymous visitor's"),
  into: idSchema.describe("The user who takes its history"),
});

/** Users whose id starts with the prefix are removed once nothing has arrived for them for so long. */
export const expirySchema = z.strictObject({
  prefix: z.string("must be text").min(1, "must not be empty, or every user would expire"),
  idleDays: z.number("must be a number").positive("must be above 0"),
});

export const audienceSchema = z.object({
  users: z.array(z.object({ userId: z.string(), score: z.number() })),
  cursor: z.string().optional().describe("Absent on the last page. A page before it may be short"),
});

export type Expiry = z.output<typeof expirySchema>;
export type AudiencePage = z.output<typeof audienceSchema>;
