import { parseISO } from "date-fns/parseISO";
import { z } from "zod";

export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

const ISO_8601 = /^\d{4}-\d\d-\d\d(?<time>[T ]\d\d:\d\d(:\d\d([.,]\d+)?)?(?<zone>Z|[+-][01]\d(:?\d\d)?)?)?$/;
const UNIX_DIGITS = /^\d{9,}(\.\d+)?$/;
/** As seconds this is the year 5138, and as milliseconds 1973, so the two units cannot be confused. */
const FIRST_MILLISECOND = 1e11;
const YEAR_10000 = Date.UTC(10_000, 0);

function toMilliseconds(stamp: string | number): number {
  if (typeof stamp === "number") return Math.round(stamp < FIRST_MILLISECOND ? stamp * 1000 : stamp);
  if (UNIX_DIGITS.test(stamp)) return toMilliseconds(Number(stamp));
  const parts = ISO_8601.exec(stamp)?.groups;
  if (!parts) return Number.NaN;
  return parseISO(`${stamp}${parts.time ? "" : "T00:00"}${parts.zone ? "" : "Z"}`).getTime();
}

const EXPECTED = "must be an ISO 8601 date, or Unix seconds or milliseconds";

export const timestampText = z
  .string(EXPECTED)
  .meta({ format: "timestamp", description: "ISO 8601, or Unix seconds or milliseconds" });
const timestampNumber = z.number().meta({ minimum: 0, maximum: YEAR_10000 - 1 });

/** Gives Unix milliseconds. A date with no zone is UTC, so that every machine reads it alike. */
export const timestampSchema = z
  .union([timestampText, timestampNumber], EXPECTED)
  .transform((stamp, context): number => {
    const time = toMilliseconds(stamp);
    if (Number.isNaN(time)) context.addIssue({ code: "custom", message: EXPECTED });
    else if (time >= YEAR_10000) {
      context.addIssue({
        code: "custom",
        message: "is past the year 9999; send seconds or milliseconds, not smaller units",
      });
    } else if (typeof stamp === "number" && stamp < 0)
      context.addIssue({ code: "custom", message: "must not be negative" });
    return time;
  });
