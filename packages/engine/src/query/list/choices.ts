import { type Boost, LIMITS } from "@eddy/contracts";
import type { Allowed, Grounds, Opinion } from "@eddy/models";
import type { Gate } from "./gate.ts";

/** An item on its way into a list. */
export interface Choice {
  item: number;
  score: number;
  source: string;
  /** Only in a list that is explained. Most choices of a reordered list are dropped, and are never asked. */
  grounds?: () => Grounds | undefined;
  boosts?: Boost[];
  propensity?: () => number | undefined;
}

/** An opinion, and how to tell of the items that it gives. */
export interface Adviser {
  opinion: Pick<Opinion, "candidates">;
  choose(item: number): Choice;
}

/** Claims up to `count` items, the best first. Items of one group crowd each other out, so it may ask again. */
export function take(
  gate: Gate,
  { opinion, choose }: Adviser,
  count: number,
  allowed: Allowed = gate.allowed,
): Choice[] {
  const choices: Choice[] = [];
  for (let wanted = count; choices.length < count; wanted = Math.min(4 * wanted, LIMITS.listLength)) {
    const items = opinion.candidates(wanted, allowed);
    const before = choices.length;
    for (const item of items) {
      if (choices.length === count || !allowed(item)) continue;
      gate.claim(item);
      choices.push(choose(item));
    }
    if (before > 0) choices.sort((a, b) => b.score - a.score);
    if (items.length < wanted || choices.length === before) break;
  }
  return choices;
}
