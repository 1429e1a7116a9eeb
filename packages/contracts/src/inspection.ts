import { z } from "zod";
import { textParameter } from "./api.ts";
import { LIMITS } from "./limits.ts";

// The routes under /v1/admin, from which the dashboard draws.

export const aboutSchema = z.object({
  models: z.array(z.string()),
  defaultModel: z.string(),
  deadLetters: z.boolean().describe("This process has the routes of dead letters"),
  demo: z.boolean().describe("The shop is a generated one, and /v1/demo describes it"),
});

export const demoSchema = z.object({ categories: z.array(z.string()) });

const bucketsSchema = z
  .array(z.object({ upTo: z.number().nullable().describe("Seconds. Null in the last bucket"), count: z.int() }))
  .describe("Cumulative, as in Prometheus, since the process started. Empty before the first observation");

export const timingsSchema = z.object({
  process: z.string().describe("Counts can be subtracted only from those of the same process"),
  latency: bucketsSchema.describe("Of the requests for one list"),
  freshness: bucketsSchema.describe("From an event's arrival until this process shows it"),
});

export const itemSearchQuerySchema = z.strictObject({
  q: textParameter
    .max(2 * LIMITS.idLength, `must be at most ${2 * LIMITS.idLength} characters`)
    .default("")
    .describe("An id, or words that are all in the id or the title, in any letter case"),
});

const itemSummarySchema = z.object({
  itemId: z.string(),
  title: z.string().optional().describe("A long one is cut short"),
  category: z.string().optional().describe("The first"),
  users: z.number().describe("How many have met it"),
});

export const itemSearchSchema = z.object({
  items: z.array(itemSummarySchema).describe("An exact id first, and then the most popular"),
  complete: z.boolean().describe("False if time ran out before the end of the catalogue"),
});

export const factorMapSchema = z.object({
  items: z.array(itemSummarySchema.extend({ x: z.number(), y: z.number() })),
  explained: z.number().describe("The share of the variance that the two axes show"),
});

export const userSampleSchema = z.object({
  users: z.array(z.object({ userId: z.string(), events: z.int(), latest: z.iso.datetime() })),
});

export const rankerSchema = z.object({
  users: z.int().describe("How many users' candidates the effects were measured on"),
  learned: z.boolean().describe("False until the first lesson"),
  features: z.array(
    z.object({
      source: z.string().describe("A model, or `user` for a feature that is alike for all candidates"),
      name: z.string(),
      meaning: z.string(),
      weight: z.number().describe("In the linear part of the ranker"),
      initialWeight: z.number(),
      effect: z.number().describe("The mean rise in log-odds when it rises by its standard deviation in a list"),
      initialEffect: z.number(),
    }),
  ),
});

export type About = z.output<typeof aboutSchema>;
export type Demo = z.output<typeof demoSchema>;
export type Buckets = z.output<typeof bucketsSchema>;
export type Timings = z.output<typeof timingsSchema>;
export type ItemSummary = z.output<typeof itemSummarySchema>;
export type ItemSearch = z.output<typeof itemSearchSchema>;
export type FactorMap = z.output<typeof factorMapSchema>;
export type UserSample = z.output<typeof userSampleSchema>;
export type RankerReport = z.output<typeof rankerSchema>;
