import { z } from "zod";
import { type Attributed, compileFilter, type Value } from "./filter-compiler.ts";
import { FilterError } from "./filter-syntax.ts";
import type { Item, User } from "./records.ts";

export interface Filter<T> {
  /** Filters with one text have one meaning. */
  text: string;
  test(record: T): boolean;
}

/** Blank text is no filter. */
function filterSchema<T extends Attributed>(
  readers: Record<string, (record: T) => Value>,
  example: string,
): z.ZodType<Filter<T> | undefined, string> {
  const fields = new Map(Object.entries(readers));
  return z
    .string("must be text, given once")
    .meta({ format: "filter", description: `A condition, such as ${example}` })
    .transform((text, context) => {
      try {
        return text.trim() === "" ? undefined : { text, test: compileFilter(text, fields) };
      } catch (error) {
        if (!(error instanceof FilterError)) throw error;
        context.addIssue({ code: "custom", message: error.message });
        return z.NEVER;
      }
    });
}

export const itemFilterSchema = filterSchema<Item>(
  {
    itemId: (item) => item.itemId,
    title: (item) => item.title,
    text: (item) => item.text,
    category: (item) => item.categories,
    categories: (item) => item.categories,
    tag: (item) => item.tags,
    tags: (item) => item.tags,
    groupId: (item) => item.groupId,
    available: (item) => item.available !== false,
  },
  'category == "shoes" and price < 50',
);

export const userFilterSchema = filterSchema<User>({ userId: (user) => user.userId }, 'country == "NO" and age >= 18');

export function categoryFilter(category: string): Filter<Item> {
  return {
    text: `category == ${JSON.stringify(category)}`,
    test: ({ categories }) => categories?.includes(category) === true,
  };
}

/** Undefined if none is given. */
export function allOf<T>(...given: (Filter<T> | undefined)[]): Filter<T> | undefined {
  const filters = given.filter((filter) => filter !== undefined);
  if (filters.length <= 1) return filters[0];
  return {
    text: filters.map(({ text }) => `(${text})`).join(" and "),
    test: (record) => filters.every((filter) => filter.test(record)),
  };
}
