import { formatPath } from "@eddy/contracts";
import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { type FieldError, HttpProblem } from "./problem.ts";

/** How many bad fields `detail` spells out. `errors` holds them all. */
const DETAILED = 5;

const NO_PARAMETERS = z.strictObject({});

export function addValidation(server: FastifyInstance): void {
  server.addHook("onRoute", (route) => {
    route.schema = { querystring: NO_PARAMETERS, ...route.schema };
  });
  server.setValidatorCompiler<z.ZodType>(({ schema, httpPart = "body" }) => (input) => {
    const { error, data } = schema.safeParse(input);
    return error ? { error: badRequest(fieldErrors(error.issues, [], httpPart)) } : { value: data };
  });
  // Response schemas only document: checking each answer against one would cost more than building it.
  server.setSerializerCompiler(() => JSON.stringify);
}

function badRequest(errors: FieldError[]): HttpProblem {
  const parts = errors.slice(0, DETAILED).map(({ field, message }) => `${field}: ${message}`);
  if (errors.length > DETAILED) parts.push(`and ${errors.length - DETAILED} more`);
  return new HttpProblem(400, parts.join("; "), errors);
}

function fieldErrors(issues: readonly z.core.$ZodIssue[], parent: PropertyKey[], part: string): FieldError[] {
  const inQuery = part === "querystring";
  return issues.flatMap((issue) => {
    const path = [...parent, ...issue.path];
    if (issue.code === "unrecognized_keys") {
      const message = `is not a known ${inQuery ? "parameter" : "field"}`;
      return issue.keys.map((key) => ({ field: formatPath([...path, key]), message }));
    }
    if (issue.code === "invalid_union") {
      // For "one record or a list", the faults that matter are those of the shape that was sent.
      const meant = issue.errors.filter((branch) => !branch.some(isWrongShape));
      if (meant.length === 1) return fieldErrors(meant[0], path, part);
    }
    return { field: formatPath(path) || (inQuery ? "query" : part), message: issue.message };
  });
}

function isWrongShape(issue: z.core.$ZodIssue): boolean {
  if (issue.path.length > 0) return false;
  if (issue.code === "invalid_union") return issue.errors.every((branch) => branch.some(isWrongShape));
  return issue.code === "invalid_type";
}
