import { formatPath } from "@eddy/contracts";
import type { FastifyRequest } from "fastify";
import { type FieldError, refusal } from "../problem.ts";

/** Throws a 403 unless every `userId` and `userIds` of a validated request, at any depth, is this one. */
export function requireOwnUser({ query, body }: FastifyRequest, userId: string): void {
  const errors: FieldError[] = [];
  const visit = (value: unknown, path: PropertyKey[]): void => {
    if (typeof value !== "object" || value === null) return;
    for (const [name, member] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
      if (name !== "userId" && name !== "userIds") visit(member, [...path, name]);
      else if ([member ?? []].flat().some((named) => named !== userId)) {
        errors.push({ field: formatPath([...path, name]), message: "must be the user of the token" });
      }
    }
  };
  visit(query, []);
  visit(body, []);
  if (errors.length > 0) throw refusal(403, errors);
}
