import { grown } from "./grow.ts";

/**
 * Numbers the items that one journal names, in order of first mention, so that each key is stored and looked up only
 * once. The heap holds fewer than 2^23 items.
 */
export class Legend {
  size = 0;
  /** By number. */
  items = new Int32Array(0);
  /** By item: its number plus 1, or 0. Only a writer needs it. */
  #numbers = new Int32Array(0);
  /** How many items have their place in it. */
  #numbered = 0;

  /** Gives the item the next number. */
  add(item: number): void {
    if (this.size === this.items.length) this.items = grown(this.items, 2 * this.size + 256);
    this.items[this.size++] = item;
  }

  /** Finds or adds. */
  numberOf(item: number): number {
    return (item < this.#numbers.length && this.#numbers[item] ? this.#numbers[item] : this.#enter(item)) - 1;
  }

  #enter(item: number): number {
    this.#catchUp();
    if (!this.#numbers[item]) this.add(item);
    this.#catchUp();
    return this.#numbers[item];
  }

  #catchUp(): void {
    while (this.#numbered < this.size) {
      const item = this.items[this.#numbered++];
      if (item >= this.#numbers.length) this.#numbers = grown(this.#numbers, 2 * item + 256);
      this.#numbers[item] = this.#numbered;
    }
  }
}
