import { z } from "zod";
import { itemSchema, userSchema } from "./records.ts";
import { timestampSchema } from "./timestamp.ts";

const PRESET_NAMES = ["segment", "ga4", "ga4-export"] as const;
/** Records that one message may give. A power of 2, so that a line's share of an offset is exact. */
export const LINES_PER_MESSAGE = 4096;

const EVENT_FIELDS = [
  "type",
  "userId",
  "anonymousId",
  "itemId",
  "value",
  "revenue",
  "timestamp",
  "id",
  "recommendationId",
] as const;

/** JSONata. YAML reads `1` and `true` as values, which mean the same as expressions. */
const expression = z
  .union(
    [z.string().min(1, "must not be empty"), z.number(), z.boolean()],
    "must be a JSONata expression, in quotes if it starts with { or [",
  )
  .transform(String);
/** A table of expressions is short for the expression that builds that object. */
const attributes = z.union([
  expression,
  z.record(z.string(), expression).transform((table) => {
    const pairs = Object.entries(table).map(([name, text]) => `${JSON.stringify(name)}: (${text})`);
    return `{${pairs.join(", ")}}`;
  }),
]);

/** How a message gives records of one kind. Every text but those in `types` is an expression. */
export interface Mapping {
  filter?: string;
  each?: string;
  fields?: Record<string, string | undefined>;
  /** From the shop's names to Eddy's. Null takes one out of a preset. */
  types?: Record<string, string | null>;
  deleted?: string;
  key?: string;
}

function mappingSchema(fields: readonly string[], more: z.ZodRawShape): z.ZodType<Mapping | undefined> {
  const shape = fields.map((name) => [name, (name === "attributes" ? attributes : expression).optional()]);
  const mapping = z.strictObject({
    filter: expression.optional(),
    each: expression.optional(),
    fields: z.strictObject(Object.fromEntries(shape)).optional(),
    ...more,
  });
  // In YAML, a name with nothing after it is null.
  return z.preprocess((value) => (value === null ? {} : value), mapping.optional()) as z.ZodType<Mapping | undefined>;
}

const deletable = { deleted: expression.optional(), key: expression.optional() };
const nameSchema = z
  .string("is required")
  .regex(/^[\w.-]{1,249}$/, "must be up to 249 letters, digits, dots, dashes and underscores");

const sourceSchema = z
  .strictObject({
    topic: nameSchema,
    name: nameSchema.optional(),
    start: z
      .union([z.enum(["earliest", "latest"]), timestampSchema], "must be earliest, latest or an ISO 8601 time")
      .refine(
        (start) => typeof start === "string" || (start >= 0 && start <= Date.now()),
        "must be from 1970 up to now",
      )
      .default("earliest"),
    preset: z.enum(PRESET_NAMES, `must be one of ${PRESET_NAMES.join(", ")}`).optional(),
    filter: expression.optional(),
    events: mappingSchema(EVENT_FIELDS, {
      types: z.record(z.string(), z.string().toLowerCase().nullable()).optional(),
    }),
    items: mappingSchema(itemSchema.keyof().options, deletable),
    users: mappingSchema(userSchema.keyof().options, deletable),
    merges: mappingSchema(["from", "into"], {}),
  })
  .refine(
    (source) => source.preset ?? source.events ?? source.items ?? source.users ?? source.merges,
    "needs a preset, or one of events, items, users and merges",
  )
  .transform((source) => ({ ...source, name: source.name ?? source.topic }));

export const sourcesSchema = z
  .array(sourceSchema)
  .refine(
    (sources) =>
      (["topic", "name"] as const).every(
        (field) => new Set(sources.map((source) => source[field])).size === sources.length,
      ),
    "must not have a topic or a name twice",
  );

export type Source = z.output<typeof sourceSchema>;
