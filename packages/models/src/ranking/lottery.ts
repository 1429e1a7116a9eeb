import type { Allowed } from "../model.ts";
import type { ItemIndex } from "../state/item-index.ts";
import { bitsOf } from "../state/key.ts";
import { Best } from "./best.ts";

/** An order of all items that follows from a seed and their keys, and so is the same in every process. */
export class Lottery {
  constructor(
    private readonly index: ItemIndex,
    private readonly seed: number = 0,
  ) {}

  /** Even over [0, 1), by the finalizer of MurmurHash3. */
  ticket(item: number): number {
    let bits = bitsOf(this.index.keys[item]) ^ this.seed;
    bits = Math.imul(bits ^ (bits >>> 16), 0x85eb_ca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2_ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  }

  /** The allowed items with the highest tickets: a fair sample, however few are allowed. */
  winners(count: number, allowed: Allowed): number[] {
    const best = new Best(this.index, count, allowed);
    for (let item = 1; item < this.index.size; item++) best.offer(item, this.ticket(item));
    return best.take();
  }
}
