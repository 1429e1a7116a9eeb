import { z } from "zod";
import { idSchema } from "./id.ts";

export const rateSchema = z.int().min(1);

/** The config's `tokens`. */
export const tokenSettingsSchema = z
  .strictObject({
    seconds: z.int().min(1).max(86_400).default(900),
    requestsPerMinute: rateSchema.default(600),
    ratings: z
      .strictObject({ min: z.number(), max: z.number() })
      .refine(({ min, max }) => min <= max, "min must not be above max")
      .default({ min: -100, max: 100 }),
  })
  .prefault({});

export type TokenSettings = z.output<typeof tokenSettingsSchema>;

export const DEFAULT_TOKEN_SETTINGS: TokenSettings = tokenSettingsSchema.parse(undefined);

export const tokenRequestSchema = z.strictObject({ userId: idSchema });

export const tokenSchema = z.object({
  token: z.string().describe("To be sent as Authorization: Bearer TOKEN"),
  expiresAt: z.iso.datetime(),
});

export type Token = z.output<typeof tokenSchema>;
