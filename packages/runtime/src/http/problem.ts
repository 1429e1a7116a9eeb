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

export const problemSchema = z.object({
  type: z.string(),
  title: z.string(),
  status: z.int(),
  detail: z.string(),
  errors: z.array(z.object({ field: z.string(), message: z.string() })).optional(),
});
