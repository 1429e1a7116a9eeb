import { LIMITS, sentAs } from "@eddy/contracts";
import { z } from "zod";

/** Finding a fault takes far longer than passing a good field. An empty object as every event gives 30,000. */
const MOST_ISSUES = 50_000;

/** One record or a list. Unlike a union, it reports each bad field as it is. */
export function bodyOf<T>(schema: z.ZodType<T>): z.ZodType<T[]> {
  let compiled: z.ZodType<T> | undefined;
  const checked = z.unknown().transform((body, context): T[] => {
    compiled ??= z.compile(schema);
    const isList = Array.isArray(body);
    const records: T[] = [];
    for (const [index, record] of (isList ? body : [body]).entries()) {
      const parent = isList ? [index] : [];
      if (context.issues.length > MOST_ISSUES) {
        context.addIssue({
          code: "custom",
          message: `records from [${index}] on were not checked, after so many faults`,
        });
        break;
      }
      const result = compiled.safeParse(record);
      if (result.success) records.push(result.data);
      else for (const issue of result.error.issues) context.addIssue({ ...issue, path: [...parent, ...issue.path] });
    }
    return records;
  });
  return sentAs(checked, () => z.union([schema, z.array(schema).max(LIMITS.recordsPerBody)]));
}
