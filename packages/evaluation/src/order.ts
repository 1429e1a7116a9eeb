import { OperatorError, type ShopEvent } from "@eddy/contracts";
import { count, merge, shuffler } from "d3-array";
import { isRating } from "./judge.ts";

/** How to order events that share a timestamp. */
export type Ties = "keep" | "shuffle";

function isTimed(events: readonly ShopEvent[]): boolean {
  const timed = count(events, ({ timestamp }) => timestamp);
  if (timed === 0 || timed === events.length) return timed > 0;
  throw new OperatorError(
    `only ${timed} of ${events.length} events have a timestamp; give all one, or go by file order with --map timestamp=`,
  );
}

function byTime(a: ShopEvent, b: ShopEvent): number {
  return (a.timestamp as number) - (b.timestamp as number);
}

/**
 * With no timestamps, the file's order is the only one. A file in time order is a log, whose ties happened as listed.
 * Any other was sorted, often by item, which would hint at the next event: so by default its ties are shuffled.
 */
export function inTimeOrder(events: readonly ShopEvent[], random: () => number, ties?: Ties): readonly ShopEvent[] {
  if (!isTimed(events)) return events;
  const isLog = events.every((event, at) => at === 0 || byTime(events[at - 1], event) <= 0);
  const shuffled = ties ? ties === "shuffle" : !isLog;
  return (shuffled ? shuffler(random)([...events]) : [...events]).sort(byTime);
}

/** Each user's events together and in their order. Users who rate come in the order of their first ratings. */
export function userByUser(events: readonly ShopEvent[]): ShopEvent[] {
  const users = new Map<string, ShopEvent[]>();
  for (const event of events) if (isRating(event) && !users.has(event.userId)) users.set(event.userId, []);
  for (const event of events) users.getOrInsertComputed(event.userId, () => []).push(event);
  return merge(users.values());
}

/** With no timestamps, file order stands for time. It cannot if the file is sorted by this field. */
export function refuseGrouping(events: readonly ShopEvent[], field: "userId" | "itemId", instead: string): void {
  if (isTimed(events)) return;
  const runs = events.filter((event, at) => event[field] !== events[at - 1]?.[field]);
  const distinct = new Set(runs.map((event) => event[field])).size;
  if (distinct > 1 && distinct === runs.length && runs.length < events.length) {
    throw new OperatorError(`the events have no timestamps and are grouped by ${field}; use --split ${instead}`);
  }
}
