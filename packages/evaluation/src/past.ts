import type { ShopEvent } from "@eddy/contracts";
import { isRating, type Judge } from "./judge.ts";

interface Person {
  number: number;
  /** Whether each item is rated, in order of first contact. */
  items: Map<string, boolean>;
}

/** What has been trained on so far, counted apart from the models so that all are measured alike. */
export class Past {
  readonly #users = new Map<string, Person>();
  /** The numbers of the users who met each item. */
  readonly #audiences = new Map<string, number[]>();
  /** One cell for each user, all 0 between calls. */
  readonly #sums: number[] = [];

  constructor(private readonly judge: Judge) {}

  add(event: ShopEvent): void {
    if (!this.judge.meets(event)) return;
    const { userId, itemId } = event;
    if (!this.#users.has(userId)) this.#users.set(userId, { number: this.#sums.push(0) - 1, items: new Map() });
    const { number, items } = this.#users.get(userId) as Person;
    const rated = items.get(itemId);
    if (rated === undefined && !this.#audiences.get(itemId)?.push(number)) this.#audiences.set(itemId, [number]);
    items.set(itemId, rated || isRating(event));
  }

  knowsUser(userId: string): boolean {
    return this.#users.has(userId);
  }

  knowsItem(itemId: string): boolean {
    return this.#audiences.has(itemId);
  }

  hasSeen({ userId, itemId }: ShopEvent): boolean {
    return this.#users.get(userId)?.items.has(itemId) === true;
  }

  hasRated({ userId, itemId }: ShopEvent): boolean {
    return this.#users.get(userId)?.items.get(itemId) === true;
  }

  /** The oldest first. */
  itemsOf(userId: string): string[] {
    return [...(this.#users.get(userId)?.items.keys() ?? [])];
  }

  /** The share of users who met the item, with one added to both counts so that it is never 0. */
  popularity(itemId: string): number {
    return (this.#audienceOf(itemId).length + 1) / (this.#users.size + 1);
  }

  /** Σ cos(a, b) over all a and b, where an item is the set of its users. It is (Σ a/|a|) · (Σ b/|b|). */
  sumOfCosines(these: readonly string[], those: readonly string[]): number {
    const sums = this.#sums;
    const audiences = these.map((itemId) => this.#audienceOf(itemId));
    for (const audience of audiences) {
      const scale = 1 / Math.sqrt(audience.length);
      for (const user of audience) sums[user] += scale;
    }
    let total = 0;
    for (const itemId of those) {
      const audience = this.#audienceOf(itemId);
      const scale = 1 / Math.sqrt(audience.length);
      for (const user of audience) total += sums[user] * scale;
    }
    for (const audience of audiences) for (const user of audience) sums[user] = 0;
    return total;
  }

  #audienceOf(itemId: string): number[] {
    return this.#audiences.get(itemId) ?? [];
  }
}
