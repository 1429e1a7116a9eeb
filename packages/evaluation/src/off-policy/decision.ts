import type { ServedList, ShopEvent } from "@eddy/contracts";

/** An item in a slot. */
export interface Choice {
  itemId: string;
  position?: string;
  userId?: string;
}

/** One logged choice, and what came of it. */
export interface Decision extends Choice {
  /** The chance that the logging policy had of putting this item in this slot. */
  propensity: number;
  reward: number;
  /** The same chance under the policy in question, where the file gives it. */
  target?: number;
}

export type Reward = "click" | "purchase" | "revenue";

/** Makes a decision of each explored item in Eddy's list log, rewarded by the events that name its list and item. */
export class ListJoin {
  /** By list and item, then by event: repeats of an event count once. */
  readonly #rewards = new Map<string, Map<string, number>>();
  /** The log may hold a list twice. */
  readonly #lists = new Set<string>();

  constructor(private readonly reward: Reward) {}

  /** Add every event before the first list. */
  addEvent({ recommendationId, itemId, type, revenue, id, timestamp }: ShopEvent): void {
    if (recommendationId == null || type !== (this.reward === "click" ? "click" : "purchase")) return;
    const key = JSON.stringify([recommendationId, itemId]);
    const events = this.#rewards.get(key) ?? new Map<string, number>();
    this.#rewards.set(key, events);
    if (this.reward === "revenue") events.set(JSON.stringify([id ?? timestamp ?? events.size]), revenue ?? 0);
    else events.set("", 1);
  }

  decisionsOf({ recommendationId, userId, items }: ServedList): Decision[] {
    const explored = items.filter(({ propensity }) => propensity !== undefined);
    if (explored.length === 0 || this.#lists.has(recommendationId)) return [];
    this.#lists.add(recommendationId);
    return explored.map(({ itemId, propensity }) => {
      const amounts = this.#rewards.get(JSON.stringify([recommendationId, itemId]))?.values() ?? [];
      const reward = [...amounts].reduce((sum, amount) => sum + amount, 0);
      // The log gives the chance of being in any explored slot, and the slots are taken to be alike.
      return { itemId, userId, propensity: (propensity as number) / explored.length, reward: Math.max(0, reward) };
    });
  }
}
