import { z } from "zod";

export const rebuildStartedSchema = z.object({
  generation: z.number().describe("The rebuild is over once GET /v1/rebuild gives this generation"),
  joined: z.boolean().describe("It was under way already"),
});

export const rebuildStatusSchema = z.object({
  generation: z.number().describe("How many rebuilds have been swapped in"),
  running: z
    .object({
      generation: z.number(),
      weights: z.record(z.string(), z.number()),
      events: z.number().describe("How many events have been relearned"),
      applied: z.number().describe("How many were ever applied, those of deleted users included"),
    })
    .optional(),
});

export type RebuildStarted = z.infer<typeof rebuildStartedSchema>;
export type RebuildStatus = z.infer<typeof rebuildStatusSchema>;
