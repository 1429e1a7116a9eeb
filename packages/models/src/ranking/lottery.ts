import type { Allowed } from "../model.ts";
import { type ItemIndex, NO_ITEM } from "../state/item-index.ts";
import { bitsOf } from "../state/key.ts";
import { Best } from "./best.ts";

/** An order of all items that follows from a seed and their keys, and so is the same in every process. */
export class Lottery {
  constructor(
    private readonly index: ItemIndex,
    private readonly seed: number = 0,
  ) {}

  /** Even over [0, 1). */
  ticket(item: number): number {
    return ticketOf(this.index.keys[item], this.seed);
  }

  /** The allowed items with the highest tickets: a fair sample, however few are allowed. */
  winners(count: number, allowed: Allowed): number[] {
    const { keys, size } = this.index;
    const few = allowed.among?.();
    const length = few?.length ?? size;
    // A ticket below the bar is unlikely to win, and turning it down early spares a look at its item.
    for (let share = (2 * count + 16) / length; ; share *= 16) {
      const best = new Best(this.index, count, allowed);
      const bar = 1 - share;
      for (let k = 0; k < length; k++) {
        const item = few ? few[k] : k;
        const ticket = ticketOf(keys[item], this.seed);
        if (ticket >= bar && item !== NO_ITEM) best.offer(item, ticket);
      }
      const winners = best.take();
      if (winners.length === count || share >= 1) return winners;
    }
  }
}

/** By the finalizer of MurmurHash3. */
function ticketOf(key: number, seed: number): number {
  let bits = bitsOf(key) ^ seed;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85eb_ca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2_ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}
