import { z } from "zod";
import { type NumberKind, numberField, oneOf } from "./api.ts";
import { type Filter, itemFilterSchema } from "./filter.ts";
import { idSchema } from "./id.ts";
import { LIMITS } from "./limits.ts";
import type { Item } from "./records.ts";

export const STRATEGIES = ["thompson", "random", "max-expectation", "diverse", "content"] as const;
export type Strategy = (typeof STRATEGIES)[number];

/** An event makes its item seen if it is of one of `types`, and at most `days` old. Either may be left open. */
export interface SeenRule {
  types?: string[];
  days?: number;
}

/** Divides the place of each matching item by `factor`. */
export interface Boost {
  filter: Filter<Item>;
  factor: number;
}

export interface Pin {
  itemId: string;
  /** From 1, and counted across pages. */
  position: number;
}

/** What both a request and a scenario can set. */
export interface ListSettings<Model extends string> {
  n?: number;
  model?: Model;
  filter?: Filter<Item>;
  diversity?: number;
  popularity?: number;
  explore?: number;
  strategy?: Strategy;
}

export interface Scenario<Model extends string> extends ListSettings<Model> {
  seen?: "exclude" | "include" | SeenRule[];
  boosts?: Boost[];
  pins?: Pin[];
  cataloguedOnly?: boolean;
  onePerGroup?: boolean;
  sinkIgnored?: boolean;
}

export interface ServingConfig<Model extends string> {
  /** Leaves out the items that are known from events alone. */
  cataloguedOnly?: boolean;
  scenarios: Record<string, Scenario<Model>>;
}

/** A schema for each field of `T`. */
export type ShapeOf<T> = { [Name in keyof T]-?: z.ZodType<T[Name]> };
export type NumberSchema = (least: number, most: number, kind: NumberKind) => z.ZodType<number>;

export const switchField = z.boolean("must be true or false");
export const seenChoice = oneOf(["exclude", "include"] as const);

export function listSettings<Model extends string>(
  models: readonly Model[],
  number: NumberSchema,
): ShapeOf<ListSettings<Model>> {
  return {
    n: number(1, LIMITS.listLength, "whole number")
      .optional()
      .describe("How many items. The default is 10, or all candidates"),
    model: oneOf(models).optional().describe("The default is the config's, or hybrid"),
    filter: itemFilterSchema.optional(),
    diversity: number(0, 1, "number")
      .optional()
      .describe("How much variety counts against relevance. The default is 0"),
    popularity: number(-1, 1, "number")
      .optional()
      .describe("-1 favours the long tail, and 1 the best sellers. The default is 0"),
    explore: number(0, 1, "number")
      .optional()
      .describe("The share of slots that explore. The default is 0.1, or 0 with a basket or candidates"),
    strategy: oneOf(STRATEGIES)
      .optional()
      .describe("How to explore. Any but the default, thompson, makes all of a new user's list"),
  };
}

const MOST_BOOSTS = 16;

const seenRuleSchema = z.strictObject({
  types: z.array(z.string().toLowerCase()).min(1).optional(),
  days: z.number().positive().optional(),
});
const seenSchema = z.union(
  [seenChoice, seenRuleSchema.transform((rule) => [rule]), z.array(seenRuleSchema)],
  "must be exclude, include, a rule such as {types: [purchase], days: 30}, or a list of rules",
);
const boostSchema = z.strictObject({
  filter: itemFilterSchema.refine((filter) => filter !== undefined, "must not be blank") as z.ZodType<Filter<Item>>,
  factor: numberField(0.001, 1000, "number"),
});
const pinsSchema = z
  .array(z.strictObject({ itemId: idSchema, position: numberField(1, LIMITS.listLength, "whole number") }))
  .refine((pins) => new Set(pins.map(({ position }) => position)).size === pins.length, "cannot share a position")
  .transform((pins) => pins.sort((a, b) => a.position - b.position));

export function servingSettings<Model extends string>(models: readonly Model[]): ShapeOf<ServingConfig<Model>> {
  const scenario = z.strictObject({
    ...listSettings(models, numberField),
    seen: seenSchema.optional(),
    boosts: z.array(boostSchema).max(MOST_BOOSTS).optional(),
    pins: pinsSchema.optional(),
    cataloguedOnly: switchField.optional(),
    onePerGroup: switchField.optional(),
    sinkIgnored: switchField.optional(),
  });
  return { cataloguedOnly: switchField.optional(), scenarios: z.record(z.string().min(1), scenario).default({}) };
}
