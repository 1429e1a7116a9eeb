import type { RecordKind } from "../api-client.ts";
import type { ReadOptions } from "./options.ts";

const names = (list: string): string[] => list.split(" ");
const USER = names("userid customerid visitorid clientid memberid user customer visitor uid");
const ITEM = names("itemid productid movieid articleid bookid stockcode sku asin isbn item product movie");
const ORDER = names("orderid invoiceno transactionid");

/** The header names that each field answers to, best first, as `simplify` writes them. */
export const FIELD_NAMES: Record<RecordKind, Record<string, string[]>> = {
  events: {
    userId: USER,
    itemId: ITEM,
    type: names("type eventtype event eventname action"),
    value: names("value rating stars bookrating quantity qty"),
    revenue: names("revenue"),
    timestamp: names("timestamp datetime eventtime createdat invoicedate orderdate eventdate date time ts"),
    id: ["id", "eventid", ...ORDER],
    recommendationId: names("recommendationid"),
  },
  items: {
    itemId: ["itemid", "id", ...ITEM],
    title: names("title name productname itemname description"),
    text: names("text description summary"),
    categories: names("categories category genres genre"),
    tags: names("tags tag keywords"),
    groupId: names("groupid itemgroupid"),
    available: names("available instock"),
    attributes: names("attributes"),
  },
  users: { userId: ["userid", "id", ...USER], attributes: names("attributes") },
};

export const ID_FIELDS: Record<RecordKind, string[]> = {
  events: ["userId", "itemId"],
  items: ["itemId"],
  users: ["userId"],
};

/** Which column, by index, fills which field. */
export interface Mapping {
  fields: Record<string, number | undefined>;
  userFallback?: number;
  /** The time of day, where it has a column of its own beside the date. */
  time?: number;
  /** The type of events that name none. */
  defaultType?: string;
  /** Attributes of items and users; ignored for events and order lines. */
  others: number[];
  /** Items are read from a file that names buyers and orders. Its other columns are private, and say nothing of an item. */
  orderLines?: boolean;
}

export function simplify(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

export function findColumn(columns: readonly string[], name: string): number | undefined {
  const exact = columns.indexOf(name);
  const index = exact >= 0 ? exact : columns.map(simplify).indexOf(simplify(name));
  return name !== "" && index >= 0 ? index : undefined;
}

export function mapColumns(columns: readonly string[], options: ReadOptions): Mapping {
  const { kind, map = {} } = options;
  const simple = columns.map(simplify);
  const fields: Mapping["fields"] = {};
  for (const [field, name] of Object.entries(map)) fields[field] = findColumn(columns, name);
  const isFree = (index: number): boolean => index >= 0 && !Object.values(fields).includes(index);
  for (const [field, known] of Object.entries(FIELD_NAMES[kind])) {
    if (field in map) continue;
    fields[field] = [columns.indexOf(field), ...known.map((name) => simple.indexOf(name))].find(isFree);
  }
  const nameOf = (field: string): string => simple[fields[field] ?? -1] ?? "";
  const userFallback = findColumn(columns, options.userFallback ?? "");
  const time = nameOf("timestamp").endsWith("date") ? [simple.indexOf("time")].find(isFree) : undefined;
  const defaultType = options.type ?? (/(rating|stars)$/.test(nameOf("value")) ? "rating" : undefined);
  const others = [...columns.keys()].filter(
    (index) => isFree(index) && columns[index] !== "" && index !== userFallback && index !== time,
  );
  const hasOther = (known: string[]): boolean => others.some((index) => known.includes(simple[index]));
  const orderLines = kind === "items" && hasOther(USER) && hasOther(ORDER);
  return { fields, userFallback, time, defaultType, others, orderLines };
}

export function describeMapping(columns: readonly string[], mapping: Mapping, kind: RecordKind): string {
  const { fields, userFallback, time, defaultType, others, orderLines } = mapping;
  const pairs = Object.entries(fields).flatMap(([field, index]) =>
    index === undefined ? [] : `${field}=${columns[index]}`,
  );
  const parts = [pairs.join(", ")];
  if (time !== undefined) parts.push(`time of day: ${columns[time]}`);
  if (userFallback !== undefined) parts.push(`with no user: ${columns[userFallback]}`);
  if (kind === "events" && defaultType) parts.push(`default type: ${defaultType}`);
  if (orderLines) parts.push("read as order lines");
  if (others.length > 0) {
    parts.push(
      `${kind === "events" || orderLines ? "ignored" : "attributes"}: ${others.map((index) => columns[index]).join(", ")}`,
    );
  }
  return parts.join("; ");
}
