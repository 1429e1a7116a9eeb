import { z } from "zod";
import { ID_TEXT, idSchema } from "./id.ts";
import { LIMITS } from "./limits.ts";
import { sentAs } from "./sent-as.ts";

// Query strings hold only text, and a repeated parameter arrives as a list.

const ONCE = "must be given once";

export const textParameter = z.string(ONCE);

export const idParameter = z
  .string({ error: ({ input }) => (input === undefined ? "is required" : ONCE) })
  .meta(ID_TEXT)
  .pipe(idSchema as z.ZodType<string, string>);

/** Gives each value of a repeatable parameter. Unless one is needed, an empty one is no value. */
export function repeatable<T>(schema: z.ZodType<T, string>, most: number, needed: boolean = false): z.ZodType<T[]> {
  return sentAs(
    z
      .union([z.string(), z.array(z.string())], "is required")
      .refine((values) => typeof values === "string" || values.length <= most, `must be given at most ${most} times`)
      .transform((values) => [values].flat().filter((value) => needed || value !== ""))
      .pipe(z.array(schema)),
    () => (needed ? z.array(schema).min(1) : z.array(schema.or(z.literal("")))).max(most),
  );
}

export const CURSOR_MEANING = "That of the page before, with the same parameters";

/** `read` gives undefined for text that no page gave. An empty cursor asks for the first page, as none does. */
export function cursorParameter<T>(read: (text: string) => T | undefined): z.ZodType<T | undefined> {
  const expected = "must be the cursor of an earlier page, whole";
  return z
    .string(expected)
    .meta({ format: "cursor" })
    .transform((text, context) => {
      const cursor = text === "" ? undefined : read(text);
      if (text !== "" && cursor === undefined) context.addIssue(expected);
      return cursor;
    })
    .optional()
    .describe(CURSOR_MEANING);
}

export type NumberKind = "number" | "whole number";

/** What `numberParameter` is in a query string, this is in JSON and in the config. */
export function numberField(least: number, most: number, kind: NumberKind): z.ZodType<number> {
  const expected = `must be a ${kind} from ${least} to ${most}`;
  return (kind === "number" ? z.number(expected) : z.int(expected)).min(least, expected).max(most, expected);
}

export function numberParameter(least: number, most: number, kind: NumberKind): z.ZodType<number> {
  const field = numberField(least, most, kind);
  // `Number` alone would also take blank text, and 0x10.
  const read = (text: string): number =>
    /^-?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text) : Number.NaN;
  return sentAs(
    z
      .string(ONCE)
      .transform(read)
      .pipe(field as z.ZodType<number, number>),
    () => field,
  );
}

export function oneOf<T extends string>(values: readonly T[]): z.ZodType<T, T> {
  return z.enum(values, `must be one of ${values.join(", ")}`);
}

export const lengthParameter = numberParameter(1, LIMITS.listLength, "whole number");

/** The `n` of a route that has no scenarios. */
export function countParameter(of: string, usual: number): z.ZodType<number> {
  return lengthParameter.default(usual).describe(`How many ${of}. The default is ${usual}`);
}

/** In any letter case, since Python writes `True`. */
export const flagParameter: z.ZodType<boolean> = sentAs(
  z.stringbool({ truthy: ["true", "1"], falsy: ["false", "0"], error: "must be true or false" }),
  () => z.boolean(),
);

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
