import { z } from "zod";
import { rateSchema, type TokenSettings, tokenSettingsSchema } from "./access.ts";
import { type ServingConfig, servingSettings } from "./scenarios.ts";
import { type Source, sourcesSchema } from "./sources.ts";
import { type Expiry, expirySchema } from "./users.ts";

export const apiKeySchema = z.string().regex(/^[!-~]{16,}$/, "must be at least 16 ASCII characters, with no spaces");

const keyGrantSchema = z.strictObject(
  { key: apiKeySchema, scope: z.enum(["read", "write", "admin"]), requestsPerMinute: rateSchema.optional() },
  // The usual message quotes the unknown name, which may be a key in the wrong place.
  "must hold key, scope and at most requestsPerMinute",
);

export const typeNameSchema = z.string().regex(/^[a-z][a-z0-9_.-]{0,63}$/);
/** Their meaning is fixed: neither is a sign of interest. */
const WEIGHTLESS = ["impression", "refund"];

/** The file that `--config` names. */
export interface Config<Model extends string = string> extends ServingConfig<Model> {
  /** For the lists that name none. */
  model?: Model;
  sources?: Source[];
  types: Record<string, number>;
  keys: { key: string; scope: "read" | "write" | "admin"; requestsPerMinute?: number }[];
  tokens: TokenSettings;
  expire?: Expiry;
}

export function createConfigSchema<Model extends string>(models: readonly Model[]): z.ZodType<Config<Model>> {
  return z.strictObject({
    model: z.enum(models, `must be one of ${models.join(", ")}`).optional(),
    sources: sourcesSchema.optional(),
    ...servingSettings(models),
    types: z
      .record(typeNameSchema, z.number().min(-10).max(10), {
        error: ({ code }) =>
          code === "invalid_key" ? "must be a name of lower-case letters, digits, _, . and -" : undefined,
      })
      .refine((types) => WEIGHTLESS.every((type) => !types[type]), `cannot give a weight to ${WEIGHTLESS.join(" or ")}`)
      .refine((types) => (types.rating ?? 1) > 0, "must give rating a weight above 0")
      .default({}),
    keys: z.array(keyGrantSchema).default([]),
    tokens: tokenSettingsSchema,
    expire: expirySchema.optional(),
  });
}
