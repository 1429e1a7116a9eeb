import { formatPath } from "@eddy/contracts";
import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { type FieldError, refusal } from "./problem.ts";

const NO_PARAMETERS = z.strictObject({});
/** Those of a GET are easily left in the URL of its POST. */
const ONLY_A_BODY = z
  .object({})
  .catchall(z.never("is not a known parameter; this route takes its fields in the body").optional());

export function addValidation(server: FastifyInstance): void {
  server.addHook("onRoute", (route) => {
    route.schema = { querystring: route.schema?.body ? ONLY_A_BODY : NO_PARAMETERS, ...route.schema };
  });
  server.setValidatorCompiler<z.ZodType>(({ schema, httpPart = "body" }) => {
    // Compiled on first use, so that routes which nobody calls add nothing to the start.
    let compiled: z.ZodType | undefined;
    return (input) => {
      compiled ??= z.compile(schema);
      const { error, data } = compiled.safeParse(input);
      return error ? { error: refusal(400, fieldErrors(error.issues, [], httpPart)) } : { value: data };
    };
  });
  // Response schemas only document: checking each answer against one would cost more than building it.
  server.setSerializerCompiler(() => JSON.stringify);
}

function* fieldErrors(issues: readonly z.core.$ZodIssue[], parent: PropertyKey[], part: string): Generator<FieldError> {
  const inQuery = part === "querystring";
  for (const issue of issues) {
    const path = [...parent, ...issue.path];
    // For "one record or a list", the faults that matter are those of the shape that was sent.
    const meant = issue.code === "invalid_union" ? issue.errors.filter((branch) => !branch.some(isWrongShape)) : [];
    if (meant.length === 1) yield* fieldErrors(meant[0], path, part);
    else if (issue.code === "unrecognized_keys") {
      const message = `is not a known ${inQuery ? "parameter" : "field"}`;
      for (const key of issue.keys) yield { field: formatPath([...path, key]), message };
    } else yield { field: formatPath(path) || (inQuery ? "query" : part), message: issue.message };
  }
}

function isWrongShape(issue: z.core.$ZodIssue): boolean {
  if (issue.path.length > 0) return false;
  if (issue.code === "invalid_union") return issue.errors.every((branch) => branch.some(isWrongShape));
  return issue.code === "invalid_type";
}
