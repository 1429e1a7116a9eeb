import { Best } from "../ranking/best.ts";
import type { ItemIndex } from "../state/item-index.ts";

export interface Quota {
  /** How many items are taken by merit, and how many by chance. */
  best: number;
  sampled: number;
  /** How many different samples it can give. */
  samples: number;
}

/** Chooses a few of the items that it is offered, in one pass, and knows the chance that each had. */
export class Stratum {
  readonly #best: Best;
  /** An even sample of all that were offered, in random order. So any run of it is an even sample too. */
  readonly #held: number[] = [];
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

  /** The best items so far and the sample of that number, each with the chance that it had. */
  chosen(sample: number): Map<number, number> {
    const held = this.#held;
    const size = Math.min(this.quota.sampled, held.length);
    const chances = new Map<number, number>();
    for (let k = 0; k < size; k++) chances.set(held[(sample * size + k) % held.length], size / this.#offered);
    for (const item of this.#best.kept) chances.set(item, 1);
    return chances;
  }

  #enter(item: number): void {
    const { random } = this;
    const held = this.#held;
    const room = this.quota.sampled * this.quota.samples;
    const place = Math.floor(random() * Math.min(held.length + 1, room));
    if (held.length < room) held.push(held[place] ?? item);
    held[place] = item;
    this.#next++;
    if (held.length < room) return;
    this.#threshold *= (1 - random()) ** (1 / room);
    this.#next += Math.floor(Math.log(1 - random()) / Math.log(1 - this.#threshold));
  }
}
