import { isValid } from "date-fns/isValid";
import { lightFormat } from "date-fns/lightFormat";
import { parse } from "date-fns/parse";
import type { DateOrder } from "./options.ts";
import { Ambiguity } from "./row.ts";

/** Two-digit years fall within 50 years of this date: 1970 to 2069. */
const REFERENCE = new Date(2020, 0);
const REMEMBERED_DAYS = 50_000;

const COMPACT = /^((?:19|20)\d{6})(?:T?(\d\d)(\d\d)(\d\d)?)?Z?$/;
const UNIX = /^\d{9,}([.,]\d+)?$/;
const GROUPED_UNIX = /^\d{1,3}([,.\s]\d{3}){2,}$/;
const TIME =
  /(?:T|,?\s+(?:at\s+)?)(\d\d?):(\d\d)(?::(\d\d(?:[.,]\d+)?))?\s*(?:([ap])\.?m\.?)?\s*(?:Z|UTC|GMT)?\s*([+-]\d\d(?::?\d\d)?)?$/i;
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*/i;

const NUMERIC_FORMATS: Record<DateOrder, string> = { dmy: "d M y", mdy: "M d y", ymd: "y M d" };
const NAMED_FORMATS = ["d MMMM y", "MMMM d y", "y MMMM d"];

function tryFormat(words: string[], format: string): string | undefined {
  const year = words[format.split(" ").indexOf("y")] ?? "";
  if (!/^(\d\d|\d{4})$/.test(year)) return undefined;
  const date = parse(words.join(" "), format.replace("y", "y".repeat(year.length)), REFERENCE);
  return isValid(date) ? lightFormat(date, "yyyy-MM-dd") : undefined;
}

function parseDay(text: string, order: DateOrder | undefined): string | undefined {
  const words = text
    .replace(WEEKDAY, "")
    .replace(/(?<=\d)(st|nd|rd|th)\b/i, "")
    .replace(/\bsept\b/i, "Sep")
    .replace(/^(\d{4})(\d\d)(\d\d)$/, "$1 $2 $3")
    .split(/[\s,./-]+/)
    .filter(Boolean);
  if (words.some((word) => /^[a-z]/i.test(word))) {
    return NAMED_FORMATS.map((format) => tryFormat(words, format)).find(Boolean);
  }
  if (words[0]?.length === 4) return tryFormat(words, NUMERIC_FORMATS.ymd);
  if (order) return tryFormat(words, NUMERIC_FORMATS[order]);
  const readings = Object.entries(NUMERIC_FORMATS)
    .map(([name, format]) => ({ name, day: tryFormat(words, format) }))
    .filter(({ day }) => day);
  if (readings.some(({ day }) => day !== readings[0]?.day)) {
    const choices = readings.map(({ name, day }) => `${day} with --date-order ${name}`);
    throw new Ambiguity(`${JSON.stringify(text)} is ${choices.join(" and ")}; add one`);
  }
  return readings[0]?.day;
}

/**
 * Respells dates as ISO 8601 or Unix time, for the schema to check; gives undefined for text that is no date.
 * The day is parsed apart from the time, since days repeat, and so that the local zone's clock changes play no part.
 */
export function createDateReader(order: DateOrder | undefined): (text: string) => string | undefined {
  const days = new Map<string, string | undefined>();
  const readDay = (text: string): string | undefined => {
    if (days.size >= REMEMBERED_DAYS) days.clear();
    if (!days.has(text)) days.set(text, parseDay(text, order));
    return days.get(text);
  };

  return (cell) => {
    const text = cell
      .trim()
      .replace(COMPACT, (_, day, hour = "00", minute = "00", second = "00") => `${day} ${hour}:${minute}:${second}`);
    if (UNIX.test(text)) return text.replace(",", ".");
    if (GROUPED_UNIX.test(text)) return text.replace(/\D/g, "");
    const time = TIME.exec(text);
    const day = readDay(text.slice(0, time?.index));
    if (!day || !time) return day;
    const [, hours = "", minute, second = "00", half, zone = "Z"] = time;
    const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : hours;
    return `${day}T${String(hour).padStart(2, "0")}:${minute}:${second}${zone}`;
  };
}
