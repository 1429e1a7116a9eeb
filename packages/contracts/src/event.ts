import { z } from "zod";
import { idSchema } from "./id.ts";
import { LIMITS } from "./limits.ts";
import { timestampSchema } from "./timestamp.ts";

/** How much interest one event of each type shows. */
export type Weights = Readonly<Record<string, number>>;

/** The config adds types and changes weights. */
export const DEFAULT_WEIGHTS: Weights = {
  view: 0.3,
  click: 0.4,
  cart: 0.7,
  purchase: 1,
  like: 1,
  dislike: -1,
  rating: 1,
  refund: 0,
  impression: 0,
};

const SIZE = `must be between -${LIMITS.magnitude} and ${LIMITS.magnitude}`;
export const amountSchema = z.number("must be a number").min(-LIMITS.magnitude, SIZE).max(LIMITS.magnitude, SIZE);

/** An event as it is after validation. Optional fields may be null, as many serializers write them. */
export interface ShopEvent {
  userId: string;
  itemId: string;
  type: string;
  value?: number | null;
  revenue?: number | null;
  /** Unix milliseconds. */
  timestamp?: number | null;
  id?: string | null;
  recommendationId?: string | null;
}

export function checkValue({ value: event, issues }: z.core.ParsePayload<Pick<ShopEvent, "type" | "value">>): void {
  const refuse = (message: string): number => issues.push({ code: "custom", path: ["value"], input: event, message });
  if (event.type === "rating") {
    if (event.value == null) refuse("is required for a rating");
  } else if (event.value != null && event.value <= 0) refuse("must be above 0");
}

/** `checkValue`, in the words of JSON Schema. */
export const VALUE_RULE = {
  if: { properties: { type: { const: "rating" } } },
  // biome-ignore lint/suspicious/noThenProperty: a keyword of JSON Schema
  then: { properties: { value: { type: "number" } }, required: ["value"] },
  else: { properties: { value: { exclusiveMinimum: 0 } } },
};

export function createEventSchema(types: readonly string[]): z.ZodType<ShopEvent> {
  const expected = `must be one of ${types.join(", ")}`;
  return z
    .object(
      {
        userId: idSchema,
        itemId: idSchema,
        type: z
          .string({ error: ({ input }) => (input == null ? `is required, and ${expected}` : expected) })
          .toLowerCase()
          .refine((type) => types.includes(type), expected)
          .meta({ enum: types, description: "In any letter case" }),
        value: amountSchema.nullish().describe("The rating, or for other types a strength above 0"),
        revenue: amountSchema.nullish().describe("For the reports of experiments"),
        timestamp: timestampSchema.nullish().describe("The default is the time of arrival"),
        id: idSchema.nullish().describe("Events alike in id, user, item and type count once"),
        recommendationId: idSchema.nullish().describe("The list that led to this event"),
      },
      "must be a JSON object",
    )
    .check(checkValue)
    .meta(VALUE_RULE);
}
