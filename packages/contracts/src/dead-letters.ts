import { z } from "zod";

/** How much of a letter's key and value a list shows. */
export const LETTER_PREVIEW_BYTES = 16 * 1024;

export const deadLetterSchema = z.object({
  letter: z.int().describe("Its offset on the dead letters' topic"),
  rejectedAt: z.iso.datetime(),
  reason: z.string(),
  topic: z.string(),
  partition: z.int(),
  offset: z.int(),
  key: z.string().nullable(),
  value: z.string().nullable().describe("As UTF-8, with U+FFFD for bytes that are none"),
  truncated: z.boolean().describe("The key or the value is longer than is shown"),
  replayed: z.boolean(),
});

export const deadLettersSchema = z.object({
  letters: z.array(deadLetterSchema).describe("The newest first"),
  total: z.int().describe("Letters that are kept"),
  cursor: z.string().optional(),
});

const letterNumber = z.int("must be a whole number").min(0, "must not be negative");

export const replayRequestSchema = z.strictObject({
  from: letterNumber.optional().describe("The first letter. The default is the oldest"),
  to: letterNumber.optional().describe("The last letter. The default is the newest"),
  overwrite: z.boolean().optional().describe("Replay items and users too, though newer versions may have come since"),
});

export const replaySchema = z.object({
  replayed: z.int(),
  already: z.int().describe("Letters that were replayed before, and are left alone"),
  failed: z.array(z.object({ letter: z.int(), reason: z.string() })),
  rest: replayRequestSchema.optional().describe("The request that goes on, if letters are left"),
});

export type DeadLetter = z.output<typeof deadLetterSchema>;
export type DeadLetters = z.output<typeof deadLettersSchema>;
export type ReplayRequest = z.output<typeof replayRequestSchema>;
export type Replay = z.output<typeof replaySchema>;
