import { OperatorError } from "@eddy/contracts";
import type { Choice, Decision } from "./decision.ts";

/** The chance that a policy would have made a logged choice. */
export type Policy = (decision: Decision) => number;

/** Picks evenly among the items that occur in the log. */
export function uniformPolicy(decisions: readonly Decision[]): Policy {
  const items = new Set(decisions.map(({ itemId }) => itemId)).size;
  return () => 1 / items;
}

/**
 * Picks in proportion to the rows' probabilities. It has one distribution for each user and each position, as far as both
 * the rows and the decisions name them. So a table of probabilities will do, and so will another policy's log.
 */
export function tablePolicy(
  rows: readonly (Choice & { probability: number })[],
  decisions: readonly Decision[],
): Policy {
  const given = (["userId", "position"] as const).filter((field) =>
    [rows, decisions].every((choices) => choices.some((choice: Choice) => choice[field] !== undefined)),
  );
  const contextOf = (choice: Choice): string => JSON.stringify(given.map((field) => choice[field]));
  const contexts = new Map<string, { total: number; weights: Map<string, number> }>();
  for (const row of rows) {
    const context = contexts.get(contextOf(row)) ?? { total: 0, weights: new Map<string, number>() };
    contexts.set(contextOf(row), context);
    context.total += row.probability;
    context.weights.set(row.itemId, (context.weights.get(row.itemId) ?? 0) + row.probability);
  }
  return (decision) => {
    const context = contexts.get(contextOf(decision));
    if (context?.total) return (context.weights.get(decision.itemId) ?? 0) / context.total;
    const where = given.map((field) => ` for ${field} ${JSON.stringify(decision[field] ?? "")}`).join(" and");
    throw new OperatorError(`the target policy picks nothing${where}`);
  };
}
