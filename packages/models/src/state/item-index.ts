import { grown } from "./grow.ts";
import { bitsOf, shardOf } from "./key.ts";

/** The index of an unknown item. A table keeps a shard's own row here. */
export const NO_ITEM = 0;

/** Maps item keys to dense indexes. Indexes differ between processes, so they are never stored or compared for order. */
export class ItemIndex {
  keys = new Float64Array(256);
  /** The shard that owns each item. */
  owners = new Int32Array(256);
  /** Indexes in use are below this. */
  size = 1;
  #slots = new Int32Array(512);
  readonly #columns: ((capacity: number, previous: number) => void)[] = [];

  constructor(readonly shards: number) {}

  /** Calls `resize` now and whenever columns need room for more items. */
  onGrow(resize: (capacity: number, previous: number) => void): void {
    this.#columns.push(resize);
    resize(this.keys.length, 0);
  }

  find(key: number): number {
    return this.#slots[this.#slotOf(key)];
  }

  /** Finds or adds. Adding may move every column. */
  intern(key: number): number {
    const known = this.find(key);
    if (known !== NO_ITEM || key === 0) return known;
    if (this.size === this.keys.length) this.#grow();
    const item = this.size++;
    this.keys[item] = key;
    this.owners[item] = shardOf(key, this.shards);
    this.#slots[this.#slotOf(key)] = item;
    return item;
  }

  #slotOf(key: number): number {
    const slots = this.#slots;
    const mask = slots.length - 1;
    let slot = bitsOf(key) & mask;
    while (slots[slot] !== NO_ITEM && this.keys[slots[slot]] !== key) slot = (slot + 1) & mask;
    return slot;
  }

  #grow(): void {
    const capacity = 2 * this.size;
    // Columns come first: if one finds no room, no index past its end may be given out.
    for (const resize of this.#columns) resize(capacity, this.size);
    this.keys = grown(this.keys, capacity);
    this.owners = grown(this.owners, capacity);
    this.#slots = new Int32Array(2 * capacity);
    for (let item = 1; item < this.size; item++) this.#slots[this.#slotOf(this.keys[item])] = item;
  }
}
