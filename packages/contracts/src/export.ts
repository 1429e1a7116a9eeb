import { z } from "zod";
import { typeNameSchema } from "./config.ts";
import { amountSchema, checkValue, VALUE_RULE } from "./event.ts";
import { experimentPlanSchema } from "./experiments.ts";
import { idSchema } from "./id.ts";
import { LIMITS } from "./limits.ts";
import { attributesWithin, fitsRecordLimit, itemSchema, userSchema } from "./records.ts";
import { mergeSchema } from "./users.ts";

// An export is JSON Lines: a header, records, and an end. The field `record` tells them apart.

export const EXPORT_VERSION = 1;
/** The `record` of the header. */
export const EXPORT_MARK = "eddy-export";

const TIME = "must be a time such as 2027-01-02T08:00:00.000Z";

/** As `toISOString` writes it, which is far quicker to read than all that a timestamp may be. */
export const instantSchema = z
  .string(TIME)
  .regex(/^(-00)?\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])T([01]\d|2[0-3]):[0-5]\d:[0-5]\d\.\d{3}Z$/, TIME)
  .refine((text) => !Number.isNaN(Date.parse(text)), TIME)
  .meta({ format: "instant" });

/** The eight bytes of a key. Its two highest bits of exponent are fixed, so that it is a finite number. */
const hashSchema = z.string().regex(/^[23ab][0-9a-f]{15}$/, "must be a hash that an export wrote");

const eventSchema = z
  .strictObject({
    record: z.literal("event"),
    userId: idSchema,
    itemId: idSchema,
    type: typeNameSchema,
    value: amountSchema.optional(),
    revenue: amountSchema.optional(),
    timestamp: instantSchema.optional(),
    receivedAt: instantSchema.optional().describe("For an event that had no timestamp"),
    id: idSchema.optional(),
    recommendationId: idSchema.optional(),
    identity: hashSchema.optional().describe("Tells apart events that had neither id nor timestamp"),
    strength: z.number().min(-20).max(20).optional().describe("For a type that the server's config may lack"),
  })
  .check(checkValue)
  .refine(
    ({ timestamp, receivedAt, id, identity }) => (timestamp ? !receivedAt : receivedAt && (id ?? identity)),
    "must have a timestamp, or else receivedAt and an id or identity",
  )
  .meta({
    ...VALUE_RULE,
    oneOf: [{ required: ["timestamp"] }, { required: ["receivedAt"] }],
    anyOf: [{ required: ["timestamp"] }, { required: ["id"] }, { required: ["identity"] }],
  });

// Patches and merges can leave a record with more values than one write may hold, and `available` takes no room.
const attributes = attributesWithin(Number.POSITIVE_INFINITY).nullish();
const fits = ({ record, available, ...fields }: { record: string; available?: unknown }): boolean =>
  fitsRecordLimit(fields);
const TOO_LARGE = `must be at most ${LIMITS.recordBytes} bytes as JSON`;

/** What the ingest service restores. */
export const storedRecordSchema = z.discriminatedUnion("record", [
  eventSchema,
  z.strictObject({ record: z.literal("item"), ...itemSchema.shape, attributes }).refine(fits, TOO_LARGE),
  z.strictObject({ record: z.literal("deleted-item"), itemId: idSchema }),
  z.strictObject({ record: z.literal("user"), ...userSchema.shape, attributes }).refine(fits, TOO_LARGE),
  z.strictObject({ record: z.literal("merge"), ...mergeSchema.shape }),
  z.strictObject({
    record: z.literal("deleted-user"),
    hash: hashSchema,
    deletedAt: instantSchema,
    identities: z.array(hashSchema),
  }),
]);

export const experimentRecordSchema = z.strictObject({
  record: z.literal("experiment"),
  ...experimentPlanSchema.shape,
});

export const exportStartSchema = z.object({
  version: z.int(),
  exportedAt: instantSchema.describe("The server's time"),
  shards: z.int(),
});

export const exportPageSchema = z.object({
  parts: z.array(
    z.object({
      hash: hashSchema.describe("Of the id of the user whom the records are about"),
      first: z.int().describe("The place of the first event among all of the user's, in order of arrival"),
      records: z.array(z.unknown()).describe("Lines of an export"),
    }),
  ),
  cursor: z.string().optional().describe("Absent on the last page. A page before it may be empty"),
});

export type StoredRecord = z.output<typeof storedRecordSchema>;
export type ExportRecord = StoredRecord | z.output<typeof experimentRecordSchema>;
export type ExportStart = z.output<typeof exportStartSchema>;
export interface ExportPage {
  parts: { hash: string; first: number; records: StoredRecord[] }[];
  cursor?: string;
}
