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

/** What `faultOf` asks of text, in the words of JSON Schema. */
export const ID_TEXT = { minLength: 1, maxLength: LIMITS.idLength } as const;
const ID_NUMBER = { type: "integer", minimum: Number.MIN_SAFE_INTEGER, maximum: Number.MAX_SAFE_INTEGER } as const;

/** Any text, kept exactly. A whole JSON number means its digits. */
export const idSchema = z
  .union([z.string().meta(ID_TEXT), z.number().meta(ID_NUMBER)], {
    error: ({ input }) => (input == null ? "is required" : "must be text or a whole number"),
  })
  .pipe(
    z
      .transform((id: string | number, { issues }): string => {
        const message = faultOf(id);
        if (message) issues.push({ code: "custom", message, input: id });
        return String(id);
      })
      .meta({ type: "string" }),
  );
