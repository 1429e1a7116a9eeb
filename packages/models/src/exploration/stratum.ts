import { Best } from "../ranking/best.ts";
import type { ItemIndex } from "../state/item-index.ts";

export interface Quota {
  /** How many items are taken by merit, and how many by chance. */
  best: number;
  sampled: number;
}

/** Chooses a few of the items that it is offered, in one pass, and knows the chance that each had. */
export class Stratum {
  readonly #best: Best;
  readonly #sample: number[] = [];
  #offered = 0;
  /** Reservoir sampling with skips (Li's algorithm L): the threshold, and the number of the next item to enter. */
  #threshold = 1;
  #next = 1;

  constructor(
    index: ItemIndex,
    private readonly quota: Quota,
    private readonly random: () => number,
  ) {
    this.#best = new Best(index, quota.best, () => true);
  }

  /** An item with no merit can be chosen only by chance. */
  offer(item: number, merit: number): void {
    if (merit > 0) this.#best.offer(item, merit);
    if (++this.#offered === this.#next) this.#enter(item);
  }

  /** The items chosen so far, each with the chance that it had. */
  chosen(): Map<number, number> {
    const chances = new Map(this.#sample.map((item) => [item, this.#sample.length / this.#offered]));
    for (const item of this.#best.kept) chances.set(item, 1);
    return chances;
  }

  #enter(item: number): void {
    const { random } = this;
    const { sampled } = this.quota;
    this.#sample[this.#sample.length < sampled ? this.#sample.length : Math.floor(random() * sampled)] = item;
    this.#next++;
    if (this.#sample.length < sampled) return;
    this.#threshold *= (1 - random()) ** (1 / sampled);
    this.#next += Math.floor(Math.log(1 - random()) / Math.log(1 - this.#threshold));
  }
}
