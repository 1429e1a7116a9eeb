import type { z } from "zod";

/** A failure that the operator can fix. It is printed as one line, with no stack trace. */
export class OperatorError extends Error {}

/** Writes a path as JavaScript would: `[3].attributes.size`. */
export function formatPath(path: readonly PropertyKey[]): string {
  return path
    .map((part) => (typeof part === "number" ? `[${part}]` : `.${String(part)}`))
    .join("")
    .replace(/^\./, "");
}

/** One line that names each bad field and its cause. */
export function describeIssues(error: z.ZodError): string {
  return error.issues
    .map(({ path, message }) => (path.length > 0 ? `${formatPath(path)}: ${message}` : message))
    .join("; ");
}
