import type { Allowed } from "../model.ts";
import { type ItemIndex, NO_ITEM } from "../state/item-index.ts";
import { bitsAt, bitsOf, scramble } from "../state/key.ts";
import { Best } from "./best.ts";

/** An order of all items that follows from a seed and their keys, and so is the same in every process. */
export class Lottery {
  constructor(
    private readonly index: ItemIndex,
    private readonly seed: number = 0,
  ) {}

  /** Even over [0, 1). */
  ticket(item: number): number {
    return (scramble(bitsOf(this.index.keys[item]) ^ this.seed) >>> 0) / 2 ** 32;
  }

  /** The allowed items with the highest tickets: a fair sample, however few are allowed. */
  winners(count: number, allowed: Allowed): number[] {
    const few = allowed.among?.();
    // A ticket below the bar is unlikely to win, and turning it down early spares a look at its item.
    for (let share = (2 * count + 16) / this.index.size; ; share *= 16) {
      const best = new Best(this.index, count, allowed);
      for (const item of few ?? highTickets(this.index, this.seed, share)) best.offer(item, this.ticket(item));
      const winners = best.take();
      if (winners.length === count || few || share >= 1) return winners;
    }
  }
}

/** The items whose tickets are in the top share. Tickets are compared by their first 30 bits, which V8 never boxes. */
function highTickets({ keys, size }: ItemIndex, seed: number, share: number): number[] {
  const words = new Int32Array(keys.buffer);
  const [mask, bar] = [seed | 0, Math.floor(Math.max(0, 1 - share) * 2 ** 30) | 0];
  const items: number[] = [];
  for (let item = NO_ITEM + 1; item < size; item++) {
    if (scramble(bitsAt(words, item) ^ mask) >>> 2 >= bar) items.push(item);
  }
  return items;
}
