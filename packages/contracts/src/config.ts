import { z } from "zod";

export const apiKeySchema = z.string().regex(/^[!-~]{16,}$/, "must be at least 16 ASCII characters, with no spaces");

const typeNameSchema = z.string().regex(/^[a-z][a-z0-9_.-]{0,63}$/);
/** Their meaning is fixed: neither is a sign of interest. */
const WEIGHTLESS = ["impression", "refund"];

/** The file that `--config` names. */
export interface Config<Model extends string = string> {
  /** For the lists that name none. */
  model?: Model;
  types: Record<string, number>;
  keys: { key: string; scope: "read" | "write" | "admin" }[];
}

export function createConfigSchema<Model extends string>(models: readonly Model[]): z.ZodType<Config<Model>> {
  return z.strictObject({
    model: z.enum(models, `must be one of ${models.join(", ")}`).optional(),
    types: z
      .record(typeNameSchema, z.number().min(-10).max(10), {
        error: ({ code }) =>
          code === "invalid_key" ? "must be a name of lower-case letters, digits, _, . and -" : undefined,
      })
      .refine((types) => WEIGHTLESS.every((type) => !types[type]), `cannot give a weight to ${WEIGHTLESS.join(" or ")}`)
      .refine((types) => (types.rating ?? 1) > 0, "must give rating a weight above 0")
      .default({}),
    keys: z.array(z.strictObject({ key: apiKeySchema, scope: z.enum(["read", "write", "admin"]) })).default([]),
  });
}
