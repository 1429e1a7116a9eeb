import { idSchema, OperatorError, type ServedList, servedListSchema } from "@eddy/contracts";
import type { Choice, Decision } from "@eddy/evaluation";
import { z } from "zod";
import { CellReader } from "../import/cells.ts";
import type { ReadFlags } from "../import/flags.ts";
import { FIELD_NAMES, findColumn } from "../import/mapping.ts";
import type { ReadListener, ReadOptions } from "../import/options.ts";
import { readFile } from "../import/reader.ts";
import { check } from "../import/records.ts";
import type { Row } from "../import/row.ts";

/** The header names that each field answers to, best first. */
const NAMES = {
  itemId: [...FIELD_NAMES.events.itemId, "id"],
  userId: FIELD_NAMES.events.userId,
  position: ["position", "slot"],
  propensity: ["propensity", "propensityscore", "pscore"],
  reward: ["reward", "click"],
  target: ["target"],
  probability: ["probability"],
};
type Field = keyof typeof NAMES;

const CHANCE = "must be a number from 0 to 1";
const PROPENSITY = "must be a number above 0, and at most 1";
const REWARD = "must be a number of 0 or more";
const chance = z.number(CHANCE).min(0, CHANCE).max(1, CHANCE);
const choice = z.object({ itemId: idSchema, userId: idSchema.optional(), position: idSchema.optional() });
const decisionSchema = choice.extend({
  propensity: z.number(PROPENSITY).positive(PROPENSITY).max(1, PROPENSITY),
  reward: z.number(REWARD).min(0, REWARD),
  target: chance.optional(),
});
const policyRowSchema = choice.extend({ probability: chance.default(1) });

/** The importer's reader finds the header by its item column, as in a file of items. */
async function readTable<Shape extends z.ZodRawShape>(
  path: string,
  schema: z.ZodObject<Shape>,
  flags: ReadFlags,
  listener: ReadListener,
): Promise<z.output<typeof schema>[]> {
  const fields = Object.keys(schema.shape) as Field[];
  const map = flags.map ?? {};
  const unknown = Object.keys(map).find((field) => !fields.includes(field as Field));
  if (unknown) throw new OperatorError(`--map: decisions have no field "${unknown}"; they have ${fields.join(", ")}`);
  const options: ReadOptions = { ...flags, kind: "items" };
  const cells = new CellReader(options);
  let layout: { columns?: readonly string[]; places: (number | undefined)[] } = { places: [] };
  const placeOf = (columns: readonly string[], field: Field): number | undefined =>
    (field in map ? [map[field]] : NAMES[field])
      .map((name) => findColumn(columns, name))
      .find((at) => at !== undefined);
  const build = (row: Row): z.output<typeof schema> => {
    const { columns } = row;
    if (columns !== layout.columns && String(columns) !== String(layout.columns))
      layout = { columns, places: fields.map((field) => placeOf(columns, field)) };
    const read = (field: Field, k: number): unknown =>
      field in choice.shape ? cells.id(row, layout.places[k]) : cells.number(row, layout.places[k]);
    return check(schema, Object.fromEntries(fields.map((field, k) => [field, read(field, k)])));
  };
  const records: z.output<typeof schema>[] = [];
  for await (const entries of readFile(path, options, listener, build)) {
    for (const { record } of entries) records.push(record);
  }
  return records;
}

export function readDecisions(path: string, flags: ReadFlags, listener: ReadListener): Promise<Decision[]> {
  return readTable(path, decisionSchema, flags, listener);
}

export function readPolicy(
  path: string,
  flags: ReadFlags,
  listener: ReadListener,
): Promise<(Choice & { probability: number })[]> {
  return readTable(path, policyRowSchema, flags, listener);
}

/** Streams the lines of the `lists` topic. */
export async function* readLists(path: string, listener: ReadListener): AsyncGenerator<ServedList[]> {
  const build = ({ columns, cells }: Row): ServedList =>
    check(servedListSchema, Object.fromEntries(columns.map((name, k) => [name, cells[k]])));
  for await (const entries of readFile(path, { kind: "items" }, listener, build)) {
    yield entries.map(({ record }) => record);
  }
}
