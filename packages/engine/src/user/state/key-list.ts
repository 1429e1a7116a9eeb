import { bitsOf } from "@eddy/models";

/** Up to this many keys, a scan is as quick as a hash table and takes no room. */
const SCANNED = 32;

/** Distinct keys in order of arrival. Unlike a Set, it boxes none, which leaves the garbage collector nothing to trace. */
export class KeyList {
  readonly keys: number[] = [];
  /** Open addressing: a key's place plus 1, or 0. */
  #slots: number[] | undefined;

  /** -1 if the key is not listed. */
  placeOf(key: number): number {
    return this.#slots ? this.#slots[this.#slotOf(this.#slots, key)] - 1 : this.keys.indexOf(key);
  }

  has(key: number): boolean {
    return this.placeOf(key) >= 0;
  }

  /** The key must not be listed yet. Gives its place. */
  push(key: number): number {
    const length = this.keys.push(key);
    if (this.#slots && 2 * length <= this.#slots.length) this.#slots[this.#slotOf(this.#slots, key)] = length;
    else if (length > SCANNED) this.#rehash(2 * (this.#slots?.length ?? 2 * SCANNED));
    return length - 1;
  }

  #slotOf(slots: readonly number[], key: number): number {
    const mask = slots.length - 1;
    let slot = bitsOf(key) & mask;
    while (slots[slot] !== 0 && this.keys[slots[slot] - 1] !== key) slot = (slot + 1) & mask;
    return slot;
  }

  #rehash(size: number): void {
    const slots = new Array<number>(size).fill(0);
    this.keys.forEach((key, place) => {
      slots[this.#slotOf(slots, key)] = place + 1;
    });
    this.#slots = slots;
  }
}
