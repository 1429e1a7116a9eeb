import { range, sum } from "d3-array";
import type { Past } from "../past.ts";
import type { Fractions } from "./names.ts";

/** How many of the user's latest items a list is compared with. */
const RECENT = 10;

function discount(place: number): number {
  return 1 / Math.log2(place + 2);
}

/** How well a list of up to k items finds the relevant ones. A short list is not excused its empty places. */
export function scoreHits(list: readonly string[], relevant: ReadonlySet<string>, k: number): Fractions {
  const hits = range(list.length).filter((place) => relevant.has(list[place]));
  return {
    ndcg: [sum(hits, discount) / sum(range(Math.min(k, relevant.size)), discount), 1],
    precision: [hits.length / k, 1],
    recall: [hits.length / relevant.size, 1],
    hitRate: [Math.min(1, hits.length), 1],
    mrr: [hits.length > 0 ? 1 / (hits[0] + 1) : 0, 1],
  };
}

export interface ListContext {
  relevant: ReadonlySet<string>;
  /** The list of most popular items for the same user. */
  obvious: readonly string[];
  /** The user's items, the oldest first. */
  history: readonly string[];
  past: Past;
}

/** What a list is like, apart from being right. */
export function scoreCharacter(list: readonly string[], context: ListContext): Fractions {
  const { relevant, obvious, history, past } = context;
  const n = list.length;
  if (n === 0) return {};
  const popularity = (itemId: string): number => past.popularity(itemId);
  const recent = history.slice(-RECENT);
  // Each known item has a cosine of 1 with itself, which is no pair.
  const likeness = past.sumOfCosines(list, list) - list.filter((itemId) => past.knowsItem(itemId)).length;
  return {
    novelty: [sum(list, (itemId) => -Math.log2(popularity(itemId))), n],
    popularityBias: [sum(list, popularity) / n, sum(relevant, popularity) / relevant.size],
    diversity: [n * (n - 1) - likeness, n * (n - 1)],
    unexpectedness: [n * recent.length - past.sumOfCosines(recent, list), n * recent.length],
    serendipity: [list.filter((itemId) => relevant.has(itemId) && !obvious.includes(itemId)).length, n],
  };
}
