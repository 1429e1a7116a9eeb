import { type ItemSpace, keyOf } from "@eddy/models";
import type { Recommendation } from "../recommender.ts";
import { itemMark } from "./cursor.ts";
import type { ListRequest } from "./list-request.ts";
import { plainReason } from "./reasons.ts";

/** The candidates that Eddy has never heard of, in the given order. Each counts as a record with only an id. */
export function unknownCandidates({ index, catalogue }: ItemSpace, request: ListRequest): Recommendation[] {
  if (request.cataloguedOnly || request.category !== undefined) return [];
  const left = new Set(request.candidates);
  for (const itemId of [...request.exclude, ...request.basket]) left.delete(itemId);
  const served = new Set(request.after);
  const reason = request.explain ? plainReason("candidate") : undefined;
  return [...left].flatMap((itemId) => {
    const key = keyOf(itemId);
    if (catalogue.listing(index.find(key)) || served.has(itemMark(key))) return [];
    if (request.filter?.test({ itemId }) === false) return [];
    return { itemId, key, score: 0, source: "candidates", record: undefined, reason };
  });
}
