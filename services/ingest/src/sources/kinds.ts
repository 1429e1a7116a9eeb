import { createEventSchema, describeIssues, idSchema, itemSchema, type ShopEvent, userSchema } from "@eddy/contracts";
import type { Notice } from "@eddy/engine";
import { z } from "zod";

export type Fields = Record<string, unknown>;

/** How mapped fields become one kind of record. */
export interface Kind {
  /** Throws if the fields are wrong. Undefined when there is nothing to do. */
  make(fields: Fields): ShopEvent | Notice | undefined;
  /** For the kinds that can be deleted: the field of the id, and the record that deletes it. */
  removal?: { field: string; make(id: unknown): Notice };
}

function valid<T>(schema: z.ZodType<T>, fields: Fields): T {
  const result = schema.safeParse(fields);
  if (!result.success) throw new Error(describeIssues(result.error));
  return result.data;
}

/** Shops often send prices and ratings as text. */
function numeric(value: unknown): unknown {
  return typeof value === "string" && /^-?\d+(\.\d+)?$/.test(value) ? Number(value) : value;
}

/** JSONata gives a list of one as its member. */
function list(value: unknown): unknown {
  return value == null ? undefined : [value].flat();
}

const isBlank = (id: unknown): boolean => id == null || id === "";
const pairSchema = z.object({ from: idSchema, into: idSchema });

export function kindsOf(types: readonly string[]): Record<"events" | "items" | "users" | "merges", Kind> {
  const eventSchema = createEventSchema(types);
  return {
    events: {
      make: (fields) => {
        const userId = isBlank(fields.userId) ? fields.anonymousId : fields.userId;
        return valid(eventSchema, {
          ...fields,
          userId,
          value: numeric(fields.value),
          revenue: numeric(fields.revenue),
        });
      },
    },
    items: {
      make: (fields) => {
        const labels = { categories: list(fields.categories), tags: list(fields.tags) };
        return { kind: "item", action: "put", item: valid(itemSchema, { ...fields, ...labels }) };
      },
      removal: {
        field: "itemId",
        make: (itemId) => ({ kind: "item", action: "delete", item: valid(itemSchema, { itemId }) }),
      },
    },
    users: {
      make: (fields) => ({ kind: "user", user: valid(userSchema, fields) }),
      removal: {
        field: "userId",
        make: (userId) => ({ kind: "forget", userId: valid(userSchema, { userId }).userId }),
      },
    },
    merges: {
      make: (fields) => {
        const { from, into } = valid(pairSchema, fields);
        return from === into ? undefined : { kind: "merge", from, into };
      },
    },
  };
}
