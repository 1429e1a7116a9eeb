export interface FieldError {
  field: string;
  message: string;
}

export class EddyError extends Error {
  override name = "EddyError";

  constructor(
    message: string,
    /** The HTTP status, or 0 if no answer came. */
    readonly status: number = 0,
    readonly errors: readonly FieldError[] = [],
    /** How long the server asked to be left alone. */
    readonly retryAfterMs: number = 0,
  ) {
    super(message);
  }
}

export function toEddyError(error: unknown): EddyError {
  return error instanceof EddyError ? error : new EddyError(error instanceof Error ? error.message : String(error));
}
