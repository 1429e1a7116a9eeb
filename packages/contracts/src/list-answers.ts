import { z } from "zod";
import { receiptSchema } from "./experiments.ts";
import { itemSchema } from "./records.ts";

const reasonSchema = z.object({
  kind: z.enum([
    "history",
    "content",
    "peers",
    "profile",
    "popular",
    "trending",
    "model",
    "explore",
    "pin",
    "candidate",
  ]),
  text: z.string().describe("One sentence for the shopper. It quotes titles, so escape it like any other text"),
  items: z
    .array(z.object({ itemId: z.string(), share: z.number(), type: z.string().optional() }))
    .optional()
    .describe("The user's or the basket's items that raised the score the most, each with the user's type of event"),
  sources: z.record(z.string(), z.number()).optional().describe("In a blend, the share of each source"),
  boosts: z.array(z.object({ filter: z.string(), factor: z.number() })).optional(),
});

export const listSchema = z.object({
  ...receiptSchema.shape,
  degraded: z.literal(true).optional().describe("The store was out of reach, so the user's history played no part"),
  items: z.array(
    z.object({
      ...itemSchema.shape,
      itemId: z.string(),
      score: z.number(),
      source: z.string(),
      reason: reasonSchema.optional(),
    }),
  ),
  cursor: z.string().optional().describe("Send it with the same request for the next page. Absent at the end"),
});

export const batchSchema = z.object({
  lists: z.array(listSchema.omit({ degraded: true, cursor: true }).extend({ userId: z.string() })),
});

const causeSchema = z.enum([
  "unknown",
  "deleted",
  "unavailable",
  "uncatalogued",
  "filter",
  "excluded",
  "basket",
  "seen",
  "cursor",
  "group",
  "ignored",
  "outranked",
]);

export const whyNotSchema = z.object({
  itemId: z.string(),
  listed: z.boolean().describe("The item is in this list, when it does not explore"),
  position: z.int().optional().describe("From 1, in this list or else in the longest one"),
  causes: z.array(z.object({ cause: causeSchema, text: z.string() })),
});

export type Reason = z.output<typeof reasonSchema>;
export type List = z.output<typeof listSchema>;
export type Batch = z.output<typeof batchSchema>;
export type WhyNot = z.output<typeof whyNotSchema>;
