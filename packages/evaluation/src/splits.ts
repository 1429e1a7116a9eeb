import type { ShopEvent } from "@eddy/contracts";
import { range, shuffler } from "d3-array";
import { isRating, type Judge } from "./judge.ts";

/** Events to learn from, and then events to be tested on. */
export interface Round {
  train: readonly ShopEvent[];
  /** Each of their users is asked for one list, which should hold their items. */
  rank: readonly ShopEvent[];
  /** The ratings among them are predicted. */
  rate: readonly ShopEvent[];
}

/** The life of one engine, which starts empty. Every split takes events in time order, and keeps that order. */
export type Fold = readonly Round[];

export function holdOut(train: readonly ShopEvent[], test: readonly ShopEvent[]): Fold {
  return [{ train, rank: test, rate: test }];
}

function pairOf({ userId, itemId }: ShopEvent): string {
  return `${userId.length} ${userId}${itemId}`;
}

/** The positions of the events that are the first of their user and item to pass `counts`. */
function firsts(events: readonly ShopEvent[], counts: (event: ShopEvent) => boolean): number[] {
  const pairs = new Set<string>();
  return range(events.length).filter((at) => counts(events[at]) && pairs.size < pairs.add(pairOf(events[at])).size);
}

function evenlySpaced(positions: readonly number[], most: number): Set<number> {
  const count = Math.min(most, positions.length);
  return new Set(range(count).map((k) => positions[Math.floor((k * positions.length) / count)]));
}

/** Test, then learn: through the last share of the stream, each probe is asked knowing all that came before it. */
export function replay(events: readonly ShopEvent[], judge: Judge, testShare: number, probes: number): Fold {
  const start = Math.floor((1 - testShare) * events.length);
  const discoveries = firsts(events, (event) => judge.meets(event));
  const ranked = evenlySpaced(
    discoveries.filter((at) => at >= start && judge.likes(events[at])),
    probes,
  );
  // Ratings have probes of their own, since those of lists hold only good ratings.
  const rated = evenlySpaced(
    firsts(events, isRating).filter((at) => at >= start),
    probes,
  );
  const stops = [...new Set([...ranked, ...rated])].sort((a, b) => a - b);
  return stops.map((at, k) => ({
    train: events.slice(stops[k - 1] ?? 0, at),
    rank: ranked.has(at) ? [events[at]] : [],
    rate: rated.has(at) ? [events[at]] : [],
  }));
}

/** Tests on the last share of the stream. Events of one timestamp, such as an order's lines, stay together. */
export function byTime(events: readonly ShopEvent[], testShare: number): Fold {
  const wanted = Math.floor((1 - testShare) * events.length);
  const time = events[wanted]?.timestamp;
  const cut = time == null ? wanted : events.findIndex(({ timestamp }) => timestamp === time);
  return holdOut(events.slice(0, cut), events.slice(cut));
}

/** Deals out pairs of user and item, not events, so that no repeat of a test event is trained on. */
export function kFold(events: readonly ShopEvent[], folds: number, random: () => number): Fold[] {
  const pairs = events.map(pairOf);
  const dealt = new Map(shuffler(random)([...new Set(pairs)]).map((pair, place) => [pair, place % folds]));
  const foldOf = pairs.map((pair) => dealt.get(pair));
  return range(folds).map((fold) =>
    holdOut(
      events.filter((_, at) => foldOf[at] !== fold),
      events.filter((_, at) => foldOf[at] === fold),
    ),
  );
}

/** Tests on the last new item of each user who has met two or more. Nothing that the user did since is trained on. */
export function leaveLastOut(events: readonly ShopEvent[], judge: Judge): Fold {
  const users = new Set<string>();
  const cuts = new Map<string, number>();
  for (const at of firsts(events, (event) => judge.meets(event))) {
    const { userId } = events[at];
    if (users.has(userId)) cuts.set(userId, at);
    users.add(userId);
  }
  const cutOf = (userId: string): number => cuts.get(userId) ?? events.length;
  return holdOut(
    events.filter(({ userId }, at) => at < cutOf(userId)),
    events.filter(({ userId, itemId }, at) => at >= cutOf(userId) && itemId === events[cutOf(userId)].itemId),
  );
}
