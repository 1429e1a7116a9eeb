import { randomInt, randomLcg } from "d3-random";
import type { Api } from "../support/api.ts";

const ITEMS = 200;
/** Users come and go, so that many events are a first purchase, which the item stage counts. */
const ACTIVE_USERS = 30;
const EVENTS_PER_NEW_USER = 60;
/** Enough that their merges and deletions last into the fault. */
const GUEST_PAIRS = 40;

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

/** A merge or a deletion. It is safe to repeat, so it is sent until it is acknowledged. */
export interface Order {
  method: "POST" | "DELETE";
  path: string;
  query?: { userId: string };
  body?: string;
  acknowledge(): void;
}

/** What one or more ids lead to. */
interface Account {
  entries: Entry[];
  deleted?: true;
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
  readonly #entries: Entry[] = [];
  readonly #users = new Map<string, Account>();
  /** The first is the next to send. */
  readonly orders: Order[] = [];
  readonly #unaudited = new Set<string>();
  readonly #below: (limit: number) => number;
  #serial = 0;

  constructor(seed: number) {
    const uniform = randomInt.source(randomLcg(seed));
    this.#below = (limit) => uniform(limit)();
  }

  /** With `noise`, it holds repeats and bad messages too, and must land whole or not at all. */
  parcel(size: number, noise: boolean, userOf?: (index: number) => string): Parcel {
    const entries = Array.from({ length: size }, (_, index) => this.#enter(userOf?.(index)));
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

  /**
   * Plans new orders, and gives the events that must be applied before them. Guests are merged in pairs, and half of the
   * pairs are deleted, by either id. They buy no more, since an event that raced a deletion could count either way.
   * Meanwhile users who are still buying sign in, so that their events are relayed.
   */
  planOrders(): Parcel {
    const round = this.#serial;
    const guest = (index: number) => `guest-${round}-${index % (2 * GUEST_PAIRS)}`;
    const buyers = this.#entries
      .slice(-100)
      .filter(({ due, event }) => due && !this.#users.has(`member-${event.userId}`));
    const signingIn = [...new Set(buyers.map(({ event }) => event.userId))].filter((id) => id.startsWith("user-"));
    this.orders.length = 0;
    for (let pair = 0; pair < GUEST_PAIRS; pair++) {
      const ids = [guest(2 * pair), guest(2 * pair + 1)];
      this.#merge(ids[0], ids[1]);
      if (pair % 2 === 0) this.#delete(ids[this.#below(2)]);
      else if (signingIn[pair >> 1]) this.#merge(signingIn[pair >> 1], `member-${signingIn[pair >> 1]}`);
    }
    return this.parcel(4 * GUEST_PAIRS, false, guest);
  }

  /** Compares the counts, every item's popularity, and the histories that have changed, or else all of them. */
  async audit(query: Api, everyUser: boolean): Promise<Audit> {
    for (;;) {
      const status = await query.settled();
      const audit = { accepted: 0, lost: 0, twice: 0, mismatches: [] };
      for (const [userId, { entries, deleted }] of this.#users) {
        if (!everyUser && !this.#unaudited.has(userId)) continue;
        compareHistory(userId, deleted ? [] : entries, await query.history(userId), audit);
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
    const due = this.#entries.filter((entry) => entry.due);
    const accounts = [...new Set(this.#users.values())];
    const sum = (name: "duplicate" | "rejected") => due.reduce((total, entry) => total + entry[name], 0);
    const buyers = new Map<string, Set<string>>();
    for (const { event } of due) buyers.set(event.itemId, (buyers.get(event.itemId) ?? new Set()).add(event.userId));
    audit.accepted = due.length;

    const totals = {
      applied: [status.events.applied, due.length],
      duplicate: [status.events.duplicate, sum("duplicate")],
      rejected: [status.events.rejected, sum("rejected")],
      users: [
        status.users,
        accounts.filter(({ entries, deleted }) => !deleted && entries.some(({ due }) => due)).length,
      ],
      items: [status.items, buyers.size],
    };
    for (const [name, [held, sent]] of Object.entries(totals)) {
      if (held !== sent) audit.mismatches.push(`${name} is ${held}, not ${sent}`);
    }
    // With purchases alone, an item's popularity is its number of buyers, by the ids that they bought under.
    const scores = new Map(popular.map(({ itemId, score }) => [itemId, score]));
    for (const [itemId, { size }] of buyers) {
      const excess = (scores.get(itemId) ?? 0) - size;
      audit[excess > 0 ? "twice" : "lost"] += Math.abs(excess);
    }
  }

  #merge(from: string, into: string) {
    this.#order({ method: "POST", path: "/v1/users/merge", body: JSON.stringify({ from, into }) }, from, (account) => {
      account.entries.push(...(this.#users.get(into)?.entries ?? []));
      this.#users.set(into, account);
    });
  }

  #delete(userId: string) {
    this.#order({ method: "DELETE", path: "/v1/users", query: { userId } }, userId, (account) => {
      account.deleted = true;
    });
  }

  #order(request: Omit<Order, "acknowledge">, userId: string, change: (account: Account) => void) {
    const acknowledge = () => {
      const account = this.#users.get(userId) as Account;
      change(account);
      for (const [id, other] of this.#users) if (other === account) this.#unaudited.add(id);
      this.orders.shift();
    };
    this.orders.push({ ...request, acknowledge });
  }

  /** Half of the events have no id and no time, so that only their origin keeps a replay from counting them twice. */
  #enter(guest?: string): Entry {
    const revenue = ++this.#serial;
    const userId = guest ?? `user-${Math.floor(revenue / EVENTS_PER_NEW_USER) + this.#below(ACTIVE_USERS)}`;
    const event: Purchase = { userId, itemId: `item-${this.#below(ITEMS)}`, type: "purchase", revenue };
    if (revenue % 4 === 0) event.id = `order-${revenue}`;
    if (revenue % 4 === 2) event.timestamp = Date.UTC(2024, 0) + revenue;
    const entry = { event, due: false, duplicate: 0, rejected: 0 };
    const account = this.#users.get(userId) ?? { entries: [] };
    account.entries.push(entry);
    this.#users.set(userId, account);
    this.#entries.push(entry);
    this.#unaudited.add(userId);
    return entry;
  }
}

function compareHistory(userId: string, entries: Entry[], history: Purchase[], audit: Audit) {
  let known = 0;
  for (const entry of entries) {
    const { revenue, itemId } = entry.event;
    const copies = history.filter((held) => held.revenue === revenue && held.itemId === itemId).length;
    if (copies === 0 && entry.due) audit.lost++;
    audit.twice += Math.max(0, copies - 1);
    entry.due ||= copies > 0;
    known += copies;
  }
  if (known < history.length) audit.mismatches.push(`${userId} holds events that were never sent, or were deleted`);
}
