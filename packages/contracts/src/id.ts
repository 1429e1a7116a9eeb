import { z } from "zod";
import { LIMITS } from "./limits.ts";

function faultOf(id: string | number): string | undefined {
  if (typeof id === "number") {
    if (!Number.isInteger(id)) return "must be text or a whole number";
    return Number.isSafeInteger(id) ? undefined : "is too large to be exact as a JSON number; send it as text";
  }
  if (id === "") return "must not be empty";
  // A character takes one or two UTF-16 units, so only lengths in between need counting.
  if (id.length > LIMITS.idLength && (id.length > 2 * LIMITS.idLength || [...id].length > LIMITS.idLength)) {
    return `must be at most ${LIMITS.idLength} characters`;
  }
  return id.isWellFormed() ? undefined : "holds half of a surrogate pair, which is not text";
}

/** Any text, kept exactly. A whole JSON number means its digits. */
export const idSchema = z
  .union([z.string(), z.number()], {
    error: ({ input }) => (input == null ? "is required" : "must be text or a whole number"),
  })
  .transform((id, context): string => {
    const message = faultOf(id);
    if (message) context.addIssue({ code: "custom", message });
    return String(id);
  });
