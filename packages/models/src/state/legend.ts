import type { ByteReader, ByteWriter } from "./bytes.ts";
import { grown } from "./grow.ts";
import type { ItemIndex } from "./item-index.ts";

/** Numbers the items that a run of rows names, so that each key is stored, and looked up, only once. */
export class Legend {
  /** By item: its number plus 1, or 0. */
  #numbers = new Int32Array(0);
  readonly #items: number[] = [];

  constructor(private readonly index: ItemIndex) {}

  numberOf(item: number): number {
    if (item >= this.#numbers.length) this.#numbers = grown(this.#numbers, this.index.keys.length);
    this.#numbers[item] ||= this.#items.push(item);
    return this.#numbers[item] - 1;
  }

  /** The legend is then empty. */
  write(out: ByteWriter): void {
    out.count(this.#items.length);
    for (const item of this.#items) {
      out.f64(this.index.keys[item]);
      this.#numbers[item] = 0;
    }
    this.#items.length = 0;
  }
}

/** Gives the item for each number. */
export function readLegend(input: ByteReader, index: ItemIndex): Int32Array {
  const items = new Int32Array(input.count());
  for (let k = 0; k < items.length; k++) items[k] = index.intern(input.f64());
  return items;
}
