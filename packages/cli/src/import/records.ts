import {
  createEventSchema,
  describeIssues,
  type Item,
  itemSchema,
  type ShopEvent,
  type User,
  userSchema,
} from "@eddy/contracts";
import { z } from "zod";
import type { RecordKind } from "../api-client.ts";
import { CellReader } from "./cells.ts";
import { createIdDeriver } from "./derived-ids.ts";
import type { Mapping } from "./mapping.ts";
import type { ReadOptions, RecordOf } from "./options.ts";
import { BadRow, type Row } from "./row.ts";

/** Makes a checked record of a row, or throws `BadRow` or `Ambiguity`. One builder serves one file. */
export type Builder<Value> = (row: Row, mapping: Mapping) => Value;

/** Only the server knows its types. All but `rating` follow the same rules, so `view` stands in for them. */
const eventSchema = createEventSchema(["rating", "view"]);

export function check<Value>(schema: z.ZodType<Value>, candidate: object): Value {
  const result = schema.safeParse(candidate);
  if (result.success) return result.data;
  throw new BadRow(describeIssues(result.error));
}

function eventBuilder(options: ReadOptions, origin: string): Builder<ShopEvent> {
  const cells = new CellReader(options);
  const schema = z.compile(eventSchema);
  const deriveId = createIdDeriver(origin);

  const readUser = (row: Row, { fields, userFallback }: Mapping): unknown => {
    const userId = cells.id(row, fields.userId);
    if (userId !== undefined) return userId;
    // Otherwise all rows with "-" for an order number would be one guest.
    const standIn = cells.present(row, userFallback) === undefined ? undefined : cells.id(row, userFallback);
    // The prefix keeps order 17850 apart from customer 17850.
    if (standIn !== undefined) return `guest:${standIn}`;
    throw new BadRow("userId: is required; --user-fallback COLUMN lets an order or session number stand in");
  };

  return (row, mapping) => {
    const { fields } = mapping;
    const userId = readUser(row, mapping);
    const named = cells.raw(row, fields.type) ?? mapping.defaultType;
    if (typeof named !== "string") throw new BadRow("type: is required, as text; --type sets a default");
    let type = named.trim().toLowerCase();
    let value = cells.number(row, fields.value);
    if (typeof value === "number" && value < 0 && (type === "purchase" || type === "refund")) {
      if (!options.refunds) throw new BadRow("value: is negative; --refunds reads such purchases as refunds");
      type = "refund";
      value = -value;
    }
    const event = check(schema, {
      userId,
      itemId: cells.id(row, fields.itemId),
      type: type === "rating" ? type : "view",
      value,
      revenue: cells.number(row, fields.revenue),
      timestamp: cells.date(row, fields.timestamp, mapping.time),
      id: cells.id(row, fields.id),
      recommendationId: cells.raw(row, fields.recommendationId),
    });
    event.type = type;
    if (options.deriveIds && event.timestamp == null) event.id ??= deriveId(event);
    return event;
  };
}

function readAttributes(cells: CellReader, row: Row, { fields, others, orderLines }: Mapping): unknown {
  const given = cells.json(row, fields.attributes);
  const extra = (orderLines ? [] : others)
    .map((column) => [row.columns[column], cells.attribute(row, column)])
    .filter(([, value]) => value !== undefined);
  const canExtend = given === undefined || (typeof given === "object" && !Array.isArray(given));
  return extra.length > 0 && canExtend ? { ...Object.fromEntries(extra), ...given } : given;
}

function itemBuilder(options: ReadOptions): Builder<Item> {
  const cells = new CellReader(options);
  return (row, mapping) => {
    const { fields } = mapping;
    return check(itemSchema, {
      itemId: cells.id(row, fields.itemId),
      title: cells.raw(row, fields.title),
      text: cells.raw(row, fields.text),
      categories: cells.list(row, fields.categories),
      tags: cells.list(row, fields.tags),
      attributes: readAttributes(cells, row, mapping),
      groupId: cells.id(row, fields.groupId),
      available: cells.boolean(row, fields.available),
    });
  };
}

function userBuilder(options: ReadOptions): Builder<User> {
  const cells = new CellReader(options);
  return (row, mapping) =>
    check(userSchema, {
      userId: cells.id(row, mapping.fields.userId),
      attributes: readAttributes(cells, row, mapping),
    });
}

export const BUILDERS: { [Kind in RecordKind]: (options: ReadOptions, origin: string) => Builder<RecordOf[Kind]> } = {
  events: eventBuilder,
  items: itemBuilder,
  users: userBuilder,
};
