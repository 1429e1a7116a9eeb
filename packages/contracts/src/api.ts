import { z } from "zod";
import { idSchema } from "./id.ts";
import { LIMITS } from "./limits.ts";

// Query strings hold only text, and a repeated parameter arrives as a list.

const ONCE = "must be given once";

export const textParameter = z.string(ONCE);

export const idParameter = z
  .string({ error: ({ input }) => (input === undefined ? "is required" : ONCE) })
  .pipe(idSchema as z.ZodType<string, string>);

/** Gives each value of a repeatable parameter. An empty one is no value. */
export function repeatable<T>(schema: z.ZodType<T, string>, most: number): z.ZodType<T[]> {
  return z
    .union([z.string(), z.array(z.string())])
    .optional()
    .transform((values) => [values ?? []].flat().filter((value) => value !== ""))
    .pipe(z.array(schema).max(most, `must be given at most ${most} times`));
}

export type NumberKind = "number" | "whole number";

/** What `numberParameter` is in a query string, this is in JSON and in the config. */
export function numberField(least: number, most: number, kind: NumberKind): z.ZodType<number> {
  const expected = `must be a ${kind} from ${least} to ${most}`;
  return (kind === "number" ? z.number(expected) : z.int(expected)).min(least, expected).max(most, expected);
}

export function numberParameter(least: number, most: number, kind: NumberKind): z.ZodType<number> {
  const expected = `must be a ${kind} from ${least} to ${most}`;
  return z
    .string(ONCE)
    .regex(kind === "number" ? /^-?(\d+(\.\d*)?|\.\d+)(e-?\d+)?$/ : /^\d+$/, expected)
    .transform(Number)
    .refine((value) => value >= least && value <= most, expected)
    .describe(`A ${kind} from ${least} to ${most}`);
}

export function oneOf<T extends string>(values: readonly T[]): z.ZodType<T, T> {
  return z.enum(values, `must be one of ${values.join(", ")}`);
}

export const lengthParameter = numberParameter(1, LIMITS.listLength, "whole number");

export const flagParameter = oneOf(["true", "false"])
  .optional()
  .transform((flag) => flag === "true");

export const historySchema = z.object({
  events: z.array(
    z.object({
      id: z.string().optional(),
      userId: z.string(),
      itemId: z.string(),
      type: z.string(),
      value: z.number().optional(),
      revenue: z.number().optional(),
      timestamp: z.iso.datetime(),
      recommendationId: z.string().optional(),
    }),
  ),
  cursor: z.string().optional(),
});

export const statusSchema = z.object({
  events: z.object({ applied: z.int(), duplicate: z.int(), rejected: z.int(), skipped: z.int() }),
  users: z.int(),
  items: z.int(),
  lag: z.int().describe("Messages on their way. 0 only when all that the log held at the call is visible here"),
});

export const acceptedSchema = z.object({ accepted: z.int() });

export type History = z.output<typeof historySchema>;
export type Status = z.output<typeof statusSchema>;
