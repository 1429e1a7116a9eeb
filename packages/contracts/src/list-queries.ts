import { z } from "zod";
import { idParameter, numberField, numberParameter, oneOf, repeatable, textParameter } from "./api.ts";
import { createEventSchema, type ShopEvent } from "./event.ts";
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
  whyNot: z.ZodType<Omit<ListQuery<Model>, "itemId"> & { itemId: string; similarTo: string[] }>;
}

/** How a query string, or JSON, writes each kind of value. */
interface Dialect {
  id: z.ZodType<string>;
  number: NumberSchema;
  flag: z.ZodType<boolean>;
  many<T>(schema: z.ZodType<T>, most: number): z.ZodType<T[]>;
}

const QUERY: Dialect = {
  id: idParameter,
  number: numberParameter,
  flag: oneOf(["true", "false"]).transform((flag) => flag === "true"),
  many: <T>(schema: z.ZodType<T>, most: number) => repeatable(schema as z.ZodType<T, string>, most),
};

const BODY: Dialect = {
  id: idSchema,
  number: numberField,
  flag: switchField,
  // The length is checked first, so that a huge list is refused before its members are read.
  many: (schema, most) =>
    z.preprocess((given, context) => {
      const members = Array.isArray(given) ? given : given === undefined || given === "" ? [] : [given];
      if (members.length > most) context.addIssue(`must hold at most ${most}`);
      return members;
    }, z.array(schema)),
};

/** A null field is absent, as many serializers write it. */
function body<T>(schema: z.ZodType<T>): z.ZodType<T> {
  const isRecord = (given: unknown): given is object => Object(given) === given && !Array.isArray(given);
  return z.preprocess(
    (given) => (isRecord(given) ? Object.fromEntries(Object.entries(given).filter(([, v]) => v !== null)) : given),
    schema,
  );
}

function required<T>(list: z.ZodType<T[]>): z.ZodType<T[]> {
  return list.refine((members) => members.length > 0, "is required");
}

export function listQuerySchemas<Model extends string>(
  models: readonly Model[],
  scenarios: readonly string[],
  eventTypes: readonly string[],
): ListQuerySchemas<Model> {
  const shared = ({ id, number, flag, many }: Dialect): ShapeOf<SharedQuery<Model>> => ({
    ...listSettings(models, number),
    scenario: (scenarios.length > 0 ? oneOf(scenarios) : z.never("cannot be used: the config has none")).optional(),
    seen: seenChoice.optional(),
    exclude: many(id, LIMITS.listLength).optional(),
    category: id.optional(),
    explain: flag.optional(),
    fields: many(z.string(), ITEM_FIELDS.length)
      .transform((lists) => lists.flatMap((list) => list.split(",")))
      .pipe(z.array(oneOf(ITEM_FIELDS)))
      .optional(),
    track: flag.optional(),
  });
  const inQuery = { userId: idParameter.optional(), ...shared(QUERY), cursor: textParameter.optional() };
  const event = (createEventSchema(eventTypes) as unknown as z.ZodObject).safeExtend({
    userId: z.unknown().optional(),
  });
  const inBody = {
    userId: idSchema.optional(),
    ...shared(BODY),
    cursor: z.string("must be text").optional(),
    history: BODY.many(event as unknown as z.ZodType<VisitorEvent>, LIMITS.listLength).optional(),
    candidates: BODY.many(idSchema, LIMITS.listLength).optional(),
  };
  const listBody = (schema: z.ZodType<ListQuery<Model>>): z.ZodType<ListQuery<Model>> =>
    body(
      schema.refine(({ userId, history }) => userId === undefined || !history?.length, {
        path: ["history"],
        message: "is for a visitor with no userId; send a user's events to /v1/events",
      }),
    );
  const basket = ({ id, many }: Dialect): z.ZodType<string[]> => many(id, LIMITS.basket);
  return {
    recommendations: { query: z.strictObject(inQuery), body: listBody(z.strictObject(inBody)) },
    similarItems: {
      query: z.strictObject({ itemId: required(basket(QUERY)), ...inQuery }),
      body: listBody(z.strictObject({ itemId: required(basket(BODY)), ...inBody })),
    },
    batch: body(z.strictObject({ userIds: BODY.many(idSchema, LIMITS.usersPerBatch), ...shared(BODY) })),
    whyNot: z.strictObject({ itemId: idParameter, similarTo: basket(QUERY), ...inQuery }),
  };
}
