import type { Interaction } from "../wire/interaction.ts";

/** All of one user's events with one item. The outcome does not depend on the order in which they arrive. */
export class Contact {
  /** The user has met the item. A refund alone does not show that. */
  seen = false;
  time = Number.NEGATIVE_INFINITY;
  /** The newest rating, unless a like or dislike is newer. */
  rating = Number.NaN;
  /** The strength of the newest rating, like or dislike. */
  #verdict = 0;
  #verdictTime = Number.NEGATIVE_INFINITY;
  #interest = 0;
  #purchase = 0;
  #unrefunded = 0;

  constructor(readonly itemKey: number) {}

  /** The strongest sign of interest that still stands, or below 0 for a dislike. Repeats add nothing. */
  get strength(): number {
    if (this.#verdict < 0) return this.#verdict;
    return Math.max(this.#verdict, this.#interest, this.#unrefunded > 0 ? this.#purchase : 0);
  }

  add({ type, strength, value }: Interaction, time: number): void {
    if (type === "refund") {
      this.#unrefunded--;
      return;
    }
    this.seen = true;
    this.time = Math.max(this.time, time);
    if (type === "rating" || type === "like" || strength < 0) {
      if (time < this.#verdictTime) return;
      this.#verdictTime = time;
      this.#verdict = strength;
      this.rating = type === "rating" ? (value as number) : Number.NaN;
    } else if (type === "purchase") {
      this.#unrefunded++;
      this.#purchase = Math.max(this.#purchase, strength);
    } else this.#interest = Math.max(this.#interest, strength);
  }
}
