import { z } from "zod";
import { idSchema } from "./id.ts";
import { LIMITS } from "./limits.ts";

const scalarSchema = z.union([z.string(), z.number(), z.boolean()]);
export const attributesWithin = (
  most: number,
): z.ZodType<Record<string, string | number | boolean | (string | number | boolean)[] | null>> =>
  z.preprocess(
    (attributes, context) => {
      if (typeof attributes !== "object") return attributes;
      // zod would drop it in silence.
      if (Object.hasOwn(Object(attributes), "__proto__")) context.addIssue("cannot hold an attribute named __proto__");
      if (Object.values(attributes ?? {}).flat().length > most) {
        context.addIssue(`must hold at most ${most} values`);
      }
      return attributes;
    },
    z
      .record(
        z.string(),
        z.union(
          [scalarSchema, z.array(scalarSchema), z.null()],
          "must be text, a number, a boolean or a list of these",
        ),
      )
      .meta({ propertyNames: { not: { const: "__proto__" } } }),
  );
const attributesSchema = attributesWithin(LIMITS.attributeValues);
const labelsSchema = z.array(idSchema, "must be a list");

const TOO_LARGE = `must be at most ${LIMITS.recordBytes} bytes as JSON`;

export function fitsRecordLimit(record: object): boolean {
  return new TextEncoder().encode(JSON.stringify(record)).length <= LIMITS.recordBytes;
}

/** A null field is absent. In a merge it removes the stored field, or the stored attribute. */
export const itemSchema = z
  .strictObject({
    itemId: idSchema,
    title: z.string("must be text").nullish(),
    text: z.string("must be text").nullish(),
    categories: labelsSchema.nullish(),
    tags: labelsSchema.nullish(),
    attributes: attributesSchema.nullish(),
    groupId: idSchema.nullish().describe("A list holds one item of a group, such as one size of a shirt"),
    available: z.boolean("must be true or false").nullish().describe("An item is not served while this is false"),
  })
  .refine(fitsRecordLimit, TOO_LARGE);

export const userSchema = z
  .strictObject({ userId: idSchema, attributes: attributesSchema.nullish() })
  .refine(fitsRecordLimit, TOO_LARGE);

export type Item = z.output<typeof itemSchema>;
export type User = z.output<typeof userSchema>;
