import { randomInt, randomLcg } from "d3-random";
import type { Api } from "../support/api.ts";

const ITEMS = 200;
/** Users come and go, so that many events are a first purchase, which the item stage counts. */
const ACTIVE_USERS = 30;
const EVENTS_PER_NEW_USER = 60;

interface Purchase {
  userId: string;
  itemId: string;
  type: "purchase";
  /** A serial number, by which the event is found again in a history. */
  revenue: number;
  id?: string;
  timestamp?: number;
}

interface Entry {
  event: Purchase;
  /** Whether it has been acknowledged, or seen in a history. Until then it may count once or not at all. */
  due: boolean;
  /** The repeats and bad messages that landed with it, if it landed. */
  duplicate: number;
  rejected: number;
}

export interface Parcel {
  bodies: string[];
  acknowledge(): void;
}

export interface Audit {
  accepted: number;
  lost: number;
  twice: number;
  /** What else differs. */
  mismatches: string[];
}

/** Makes events, and keeps its own count of what was accepted. It shares no code with the product. */
export class Ledger {
  readonly #users = new Map<string, Entry[]>();
  readonly #unaudited = new Set<string>();
  readonly #below: (limit: number) => number;
  #serial = 0;

  constructor(seed: number) {
    const uniform = randomInt.source(randomLcg(seed));
    this.#below = (limit) => uniform(limit)();
  }

  /** With `noise`, it holds repeats and bad messages too, and must land whole or not at all. */
  parcel(size: number, noise: boolean): Parcel {
    const entries = Array.from({ length: size }, () => this.#enter());
    const bodies = entries.flatMap((entry) => {
      const body = JSON.stringify(entry.event);
      entry.duplicate = Number(noise && Boolean(entry.event.id ?? entry.event.timestamp) && this.#below(10) === 0);
      entry.rejected = Number(noise && this.#below(50) === 0);
      return [...Array(1 + entry.duplicate).fill(body), ...Array(entry.rejected).fill(body.slice(0, -1))];
    });
    const acknowledge = () => {
      for (const entry of entries) entry.due = true;
    };
    return { bodies, acknowledge };
  }

  /** Compares the counts, every item's popularity, and the histories that have changed, or else all of them. */
  async audit(query: Api, everyUser: boolean): Promise<Audit> {
    for (;;) {
      const status = await query.settled();
      const audit = { accepted: 0, lost: 0, twice: 0, mismatches: [] };
      for (const [userId, entries] of this.#users) {
        if (everyUser || this.#unaudited.has(userId)) compareHistory(entries, await query.history(userId), audit);
      }
      const list = await query.get("/v1/recommendations", { model: "popular", n: ITEMS, explore: 0 });
      // A write that was never acknowledged may land at any time, even during the audit.
      if (JSON.stringify(await query.settled()) !== JSON.stringify(status)) continue;
      this.#compareTotals(status, list.items, audit);
      this.#unaudited.clear();
      // One that landed after its user's last audit shows first in the totals.
      return audit.mismatches.length > 0 && !everyUser ? this.audit(query, true) : audit;
    }
  }

  #compareTotals(status, popular: { itemId: string; score: number }[], audit: Audit) {
    const due = [...this.#users.values()].flat().filter((entry) => entry.due);
    const sum = (name: "duplicate" | "rejected") => due.reduce((total, entry) => total + entry[name], 0);
    const buyers = new Map<string, Set<string>>();
    for (const { event } of due) buyers.set(event.itemId, (buyers.get(event.itemId) ?? new Set()).add(event.userId));
    audit.accepted = due.length;

    const totals = {
      applied: [status.events.applied, due.length],
      duplicate: [status.events.duplicate, sum("duplicate")],
      rejected: [status.events.rejected, sum("rejected")],
      users: [status.users, new Set(due.map(({ event }) => event.userId)).size],
      items: [status.items, buyers.size],
    };
    for (const [name, [held, sent]] of Object.entries(totals)) {
      if (held !== sent) audit.mismatches.push(`${name} is ${held}, not ${sent}`);
    }
    // With purchases alone, an item's popularity is its number of buyers.
    const scores = new Map(popular.map(({ itemId, score }) => [itemId, score]));
    for (const [itemId, { size }] of buyers) {
      const excess = (scores.get(itemId) ?? 0) - size;
      audit[excess > 0 ? "twice" : "lost"] += Math.abs(excess);
    }
  }

  /** Half of the events have no id and no time, so that only their origin keeps a replay from counting them twice. */
  #enter(): Entry {
    const revenue = ++this.#serial;
    const userId = `user-${Math.floor(revenue / EVENTS_PER_NEW_USER) + this.#below(ACTIVE_USERS)}`;
    const event: Purchase = { userId, itemId: `item-${this.#below(ITEMS)}`, type: "purchase", revenue };
    if (revenue % 4 === 0) event.id = `order-${revenue}`;
    if (revenue % 4 === 2) event.timestamp = Date.UTC(2024, 0) + revenue;
    const entry = { event, due: false, duplicate: 0, rejected: 0 };
    this.#users.set(userId, [...(this.#users.get(userId) ?? []), entry]);
    this.#unaudited.add(userId);
    return entry;
  }
}

function compareHistory(entries: Entry[], history: Purchase[], audit: Audit) {
  let known = 0;
  for (const entry of entries) {
    const { revenue, itemId } = entry.event;
    const copies = history.filter((held) => held.revenue === revenue && held.itemId === itemId).length;
    if (copies === 0 && entry.due) audit.lost++;
    audit.twice += Math.max(0, copies - 1);
    entry.due ||= copies > 0;
    known += copies;
  }
  if (known < history.length) audit.mismatches.push(`${entries[0].event.userId} holds events that were never sent`);
}
