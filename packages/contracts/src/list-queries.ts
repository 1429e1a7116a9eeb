import { z } from "zod";
import { CURSOR_MEANING, flagParameter, idParameter, numberField, numberParameter, oneOf, repeatable } from "./api.ts";
import { createEventSchema, type ShopEvent, VALUE_RULE } from "./event.ts";
import { idSchema } from "./id.ts";
import { LIMITS } from "./limits.ts";
import { itemSchema } from "./records.ts";
import {
  type ListSettings,
  listSettings,
  type NumberSchema,
  type ShapeOf,
  seenChoice,
  switchField,
} from "./scenarios.ts";
import { sentAs } from "./sent-as.ts";

export const ITEM_FIELDS = itemSchema.keyof().exclude(["itemId"]).options;
export type ItemField = (typeof ITEM_FIELDS)[number];

export type VisitorEvent = Omit<ShopEvent, "userId">;

interface SharedQuery<Model extends string> extends ListSettings<Model> {
  scenario?: string;
  seen?: "exclude" | "include";
  exclude?: string[];
  category?: string;
  explain?: boolean;
  fields?: ItemField[];
  track?: boolean;
}

/** What any list route is asked, in a query string or in JSON. Defaults come later, since a scenario has its own. */
export interface ListQuery<Model extends string> extends SharedQuery<Model> {
  userId?: string;
  cursor?: string;
  /** The basket. */
  itemId?: string[];
  history?: VisitorEvent[];
  candidates?: string[];
}

export interface ListQuerySchemas<Model extends string> {
  recommendations: Record<"query" | "body", z.ZodType<ListQuery<Model>>>;
  similarItems: Record<"query" | "body", z.ZodType<ListQuery<Model>>>;
  batch: z.ZodType<SharedQuery<Model> & { userIds: string[] }>;
  whyNot: z.ZodType<Omit<ListQuery<Model>, "itemId"> & { itemId: string; similarTo?: string[] }>;
}

/** How a query string, or JSON, writes each kind of value. */
interface Dialect {
  id: z.ZodType<string>;
  number: NumberSchema;
  flag: z.ZodType<boolean>;
  many<T>(schema: z.ZodType<T>, most: number, needed?: boolean): z.ZodType<T[]>;
}

const QUERY: Dialect = {
  id: idParameter,
  number: numberParameter,
  flag: flagParameter,
  many: repeatable as Dialect["many"],
};

const BODY: Dialect = {
  id: idSchema,
  number: numberField,
  flag: switchField,
  // The length is checked first, so that a huge list is refused before its members are read.
  many: (schema, most, needed = false) =>
    sentAs(
      z.preprocess((given, context) => {
        const members = Array.isArray(given) ? given : given === undefined || given === "" ? [] : [given];
        if (members.length > most) context.addIssue(`must hold at most ${most}`);
        if (needed && members.length === 0) context.addIssue("is required");
        return members;
      }, z.array(schema)),
      () => z.union([z.array(schema).min(Number(needed)).max(most), schema, ...(needed ? [] : [z.literal("")])]),
    ),
};

/** A null field is absent, as many serializers write it. */
function body<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const fields = Object.entries(shape).map(([name, field]) => [
    name,
    field instanceof z.ZodOptional ? field.nullable() : field,
  ]);
  return z
    .strictObject(Object.fromEntries(fields), {
      error: ({ code }) => (code === "invalid_type" ? "must be a JSON object" : undefined),
    })
    .transform(
      (given) =>
        Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null)) as z.output<z.ZodObject<Shape>>,
    );
}

const FIELD_NAMES = itemSchema.keyof().options;
const ANY_FIELD = `(${FIELD_NAMES.join("|")})`;
const fieldList = z.string("must be text").meta({ pattern: `^${ANY_FIELD}(,${ANY_FIELD})*$` });
const cursor = z.string("must be text, given once").optional().meta({ format: "cursor", description: CURSOR_MEANING });

const USER_AND_HISTORY = {
  required: ["userId", "history"],
  properties: { userId: { type: ["string", "number"] }, history: { type: ["array", "object"], minItems: 1 } },
};

export function listQuerySchemas<Model extends string>(
  models: readonly Model[],
  scenarios: readonly string[],
  eventTypes: readonly string[],
): ListQuerySchemas<Model> {
  const shared = ({ id, number, flag, many }: Dialect): ShapeOf<SharedQuery<Model>> => ({
    ...listSettings(models, number),
    scenario: (scenarios.length > 0 ? oneOf(scenarios) : z.never("cannot be used: the config has none"))
      .optional()
      .describe("One of the config's scenarios, which has defaults of its own"),
    seen: seenChoice
      .optional()
      .describe("Items that the user has met are left out by default, unless they are candidates"),
    exclude: many(id, LIMITS.listLength).optional().describe("Items to leave out"),
    category: id.optional().describe("Only items of this category"),
    explain: flag.optional().describe("Adds each item's reason"),
    fields: many(fieldList, FIELD_NAMES.length)
      .transform((lists) => lists.flatMap((list) => list.split(",")))
      .pipe(z.array(oneOf(FIELD_NAMES)))
      .transform((names) => names.filter((name) => name !== "itemId"))
      .optional()
      .describe("Item fields to add to the answer"),
    track: flag.optional().describe("False keeps the list out of experiments and the log of lists"),
  });
  const paged = (dialect: Dialect): ShapeOf<Omit<ListQuery<Model>, "itemId" | "history" | "candidates">> => ({
    userId: dialect.id.optional().describe("An unknown or missing user is a cold start"),
    ...shared(dialect),
    cursor,
  });
  const inQuery = paged(QUERY);
  const event = (createEventSchema(eventTypes) as unknown as z.ZodObject)
    .safeExtend({ userId: z.unknown().optional() })
    .meta(VALUE_RULE);
  const inBody = {
    ...paged(BODY),
    history: BODY.many(event as unknown as z.ZodType<VisitorEvent>, LIMITS.listLength)
      .optional()
      .describe("The events of a visitor with no userId, the oldest first. They are not stored"),
    candidates: BODY.many(idSchema, LIMITS.listLength).optional().describe("The only items that may be listed"),
  };
  const listBody = (shape: typeof inBody): z.ZodType<ListQuery<Model>> =>
    (body(shape) as z.ZodType<ListQuery<Model>>)
      .refine(({ userId, history }) => userId === undefined || !history?.length, {
        path: ["history"],
        message: "is for a visitor with no userId; send a user's events to /v1/events",
      })
      .meta({ not: USER_AND_HISTORY });
  const basket = ({ id, many }: Dialect): z.ZodType<string[]> =>
    many(id, LIMITS.basket, true).nonoptional("is required").describe("The item, or each item of a basket");
  const withBasket = { itemId: basket(BODY), ...inBody };
  return {
    recommendations: { query: z.strictObject(inQuery), body: listBody(inBody) },
    similarItems: { query: z.strictObject({ itemId: basket(QUERY), ...inQuery }), body: listBody(withBasket) },
    batch: body({
      userIds: BODY.many(idSchema, LIMITS.usersPerBatch).default([]).describe("With none, the request is only checked"),
      ...shared(BODY),
    }) as ListQuerySchemas<Model>["batch"],
    whyNot: z.strictObject({
      itemId: idParameter.describe("The item to ask about"),
      similarTo: basket(QUERY).optional(),
      ...inQuery,
    }),
  };
}
