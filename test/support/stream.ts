import { expect } from "vitest";
import type { Api } from "./api.ts";

const USERS = 120;
const AISLES = 6;
const ITEMS_PER_AISLE = 40;

/** Generated purchases, with a tally of what Eddy should hold afterwards. Each user keeps to one aisle. */
export class Stream {
  readonly counts = { applied: 0, duplicate: 0, rejected: 0, skipped: 0 };
  readonly #histories = new Map<string, string[]>();
  readonly #buyers = new Map<string, Set<string>>();
  #state = 1;

  get sent() {
    return this.counts.applied + this.counts.duplicate + this.counts.rejected;
  }

  /** Half of the events have no id and no time, so that only their origin keeps a replay from counting them twice. */
  events(count: number) {
    return Array.from({ length: count }, () => {
      const user = this.#below(USERS);
      const userId = `user-${user}`;
      const itemId = `aisle-${user % AISLES}/${this.#below(1 + this.#below(ITEMS_PER_AISLE))}`;
      const serial = ++this.counts.applied;
      if (!this.#histories.has(userId)) this.#histories.set(userId, []);
      this.#histories.get(userId)?.push(`${itemId} ${serial}`);
      this.#buyers.set(itemId, (this.#buyers.get(itemId) ?? new Set<string>()).add(userId));
      return { userId, itemId, type: "purchase", revenue: serial, id: serial % 2 ? undefined : `order-${serial}` };
    });
  }

  /** `count` events as JSON, with repeats and bad messages among them. */
  messages(count: number) {
    return this.events(count).flatMap((event) => {
      const message = JSON.stringify(event);
      if (event.id && this.#below(20) === 0) {
        this.counts.duplicate++;
        return [message, message];
      }
      if (this.#below(100) > 0) return [message];
      this.counts.rejected++;
      return [message, message.slice(0, -1)];
    });
  }

  /** Waits for a lag of 0, then compares the counts, every history, and what the item stage counted. */
  async expectHeldBy(api: Api) {
    expect(await api.settled()).toEqual({
      events: this.counts,
      users: this.#histories.size,
      items: this.#buyers.size,
      lag: 0,
    });
    for (const [userId, history] of this.#histories) {
      const held = (await api.history(userId)).map(({ itemId, revenue }) => `${itemId} ${revenue}`);
      expect(held.sort()).toEqual(history.toSorted());
    }
    // With purchases alone, an item's popularity is its number of buyers.
    const { items } = await api.get("/v1/recommendations", { model: "popular", n: 1000, explore: 0 });
    expect(new Map(items.map(({ itemId, score }) => [itemId, score]))).toEqual(
      new Map([...this.#buyers].map(([itemId, buyers]) => [itemId, buyers.size])),
    );
  }

  #below(limit: number) {
    this.#state = (this.#state * 48_271) % 2_147_483_647;
    return Math.floor((this.#state / 2_147_483_647) * limit);
  }
}
