import { z } from "zod";
import { receiptSchema } from "./experiments.ts";
import { idSchema } from "./id.ts";
import { LIMITS } from "./limits.ts";
import { itemSchema } from "./records.ts";

// Query strings hold only text, and a repeated parameter arrives as a list.

const ONCE = "must be given once";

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

function numberParameter(least: number, most: number, kind: "number" | "whole number"): z.ZodType<number> {
  const expected = `must be a ${kind} from ${least} to ${most}`;
  return z
    .string(ONCE)
    .regex(kind === "number" ? /^(\d+\.?\d*|\.\d+)(e-?\d+)?$/ : /^\d+$/, expected)
    .transform(Number)
    .refine((value) => value >= least && value <= most, expected)
    .describe(`A ${kind} from ${least} to ${most}`);
}

function oneOf<T extends string>(values: readonly T[]): z.ZodType<T, T> {
  return z.enum(values, `must be one of ${values.join(", ")}`);
}

export const lengthParameter = numberParameter(1, LIMITS.listLength, "whole number");

export const flagParameter = oneOf(["true", "false"])
  .optional()
  .transform((flag) => flag === "true");

export const ITEM_FIELDS = itemSchema.keyof().exclude(["itemId"]).options;
export type ItemField = (typeof ITEM_FIELDS)[number];

/** The parameters of `/v1/recommendations` and `/v1/similar-items`. */
export interface ListQuery<Model extends string> {
  userId?: string;
  n: number;
  model?: Model;
  seen: "exclude" | "include";
  exclude: string[];
  category?: string;
  explore?: number;
  strategy?: "thompson";
  fields: ItemField[];
  track?: boolean;
}

export function listQuerySchemas<Model extends string>(
  models: readonly Model[],
): { recommendations: z.ZodType<ListQuery<Model>>; similarItems: z.ZodType<ListQuery<Model> & { itemId: string[] }> } {
  const recommendations = z.strictObject({
    userId: idParameter.optional(),
    n: lengthParameter.default(10),
    model: oneOf(models).optional(),
    seen: oneOf(["exclude", "include"] as const).default("exclude"),
    exclude: repeatable(idParameter, LIMITS.listLength),
    category: idParameter.optional(),
    explore: numberParameter(0, 1, "number").optional(),
    strategy: oneOf(["thompson"] as const).optional(),
    track: oneOf(["true", "false"])
      .transform((flag) => flag === "true")
      .optional(),
    fields: repeatable(z.string(), ITEM_FIELDS.length)
      .transform((lists) => lists.flatMap((list) => list.split(",")))
      .pipe(z.array(oneOf(ITEM_FIELDS))),
  });
  const itemId = repeatable(idParameter, LIMITS.basket).refine((ids) => ids.length > 0, "is required");
  return { recommendations, similarItems: recommendations.extend({ itemId }) };
}

export const listSchema = z.object({
  ...receiptSchema.shape,
  degraded: z.literal(true).optional().describe("The store was out of reach, so the user's history played no part"),
  items: z.array(z.object({ ...itemSchema.shape, itemId: z.string(), score: z.number(), source: z.string() })),
});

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

export type List = z.output<typeof listSchema>;
export type History = z.output<typeof historySchema>;
export type Status = z.output<typeof statusSchema>;
