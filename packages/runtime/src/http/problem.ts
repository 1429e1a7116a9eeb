import { STATUS_CODES } from "node:http";
import { z } from "zod";

export const PROBLEM_TYPE = "application/problem+json";

export interface FieldError {
  field: string;
  message: string;
}

/** An answer other than success. Throw it from a route or a hook. */
export class HttpProblem extends Error {
  constructor(
    readonly status: number,
    readonly detail: string,
    readonly errors?: FieldError[],
  ) {
    super(detail);
  }

  /** The RFC 9457 document. */
  toJSON(): z.infer<typeof problemSchema> {
    const { status, detail, errors } = this;
    return { type: "about:blank", title: STATUS_CODES[status] ?? "Error", status, detail, errors };
  }
}

/** The caller is over its rate limit for `seconds` more. */
export class Throttled extends HttpProblem {
  constructor(
    detail: string,
    readonly seconds: number,
  ) {
    super(429, detail);
  }
}

/** How many bad fields `detail` spells out. */
const DETAILED = 5;
/** How many faults `errors` lists before it keeps to the first of each further record. */
const LISTED = 100;

/** Shortens text that came from the caller. */
export function clip(text: string, length = 100): string {
  return text.length > length ? `${text.slice(0, length).toWellFormed()}…` : text;
}

/** Names one bad field, with a message of Eddy's own. */
export function fieldProblem(status: number, field: string, message: string): HttpProblem {
  return new HttpProblem(status, `${field}: ${message}`, [{ field, message }]);
}

/** Names bad fields. Its size is bounded whatever was sent, and yet it names every bad record of a list. */
export function refusal(status: number, faults: Iterable<FieldError>): HttpProblem {
  const errors: FieldError[] = [];
  let count = 0;
  let lastRecord: string | undefined;
  for (const { field, message } of faults) {
    const record = /^\[\d+\]/.exec(field)?.[0];
    if (count++ < LISTED || record !== lastRecord) errors.push({ field: clip(field), message: clip(message, 500) });
    lastRecord = record;
  }
  const parts = errors.slice(0, DETAILED).map(({ field, message }) => `${field}: ${message}`);
  if (count > DETAILED) parts.push(`and ${count - DETAILED} more`);
  return new HttpProblem(status, parts.join("; "), errors);
}

export const problemSchema = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    detail: z.string(),
    errors: z.array(z.object({ field: z.string(), message: z.string() })).optional(),
  })
  .meta({ id: "Problem", description: "An RFC 9457 problem document" });
