import { grown } from "./grow.ts";

/**
 * The rows of one table in one shard that differ from what was last published. In a large catalogue most of them wait
 * for long, and those are *shelved*, so that no publication has to go through them all.
 */
export class Changes {
  /** Those that are not shelved. */
  rows: number[] = [];
  /** Per row, roughly the share of it that has changed, and the negative of that while it is shelved. */
  amounts = new Float32Array(0);
  /** From `#front` on, the oldest first. A row that changes again is no longer shelved, but keeps its place. */
  #shelf: number[] = [];
  #front = 0;
  #placed = new Uint8Array(0);

  add(row: number, amount: number): void {
    if (row >= this.amounts.length) this.#grow(2 * row + 1);
    const held = this.amounts[row];
    if (held <= 0) this.rows.push(row);
    // NaN would have no sign to tell that its row is shelved.
    this.amounts[row] = Math.abs(held) + Math.max(amount || 0, 1e-9);
  }

  has(row: number): boolean {
    return row < this.amounts.length && this.amounts[row] !== 0;
  }

  /** The caller takes the row out of `rows`. */
  shelve(row: number): void {
    this.amounts[row] *= -1;
    if (!this.#placed[row]) this.#shelf.push(row);
    this.#placed[row] = 1;
  }

  /** Moves the oldest shelved rows to the front of `rows`, up to the first that is not wanted. */
  recall(wanted: (row: number) => boolean): void {
    const { amounts } = this;
    const recalled: number[] = [];
    for (; this.#front < this.#shelf.length; this.#front++) {
      const row = this.#shelf[this.#front];
      if (amounts[row] < 0) {
        if (!wanted(row)) break;
        amounts[row] *= -1;
        recalled.push(row);
      }
      this.#placed[row] = 0;
    }
    if (2 * this.#front > this.#shelf.length) [this.#shelf, this.#front] = [this.#shelf.slice(this.#front), 0];
    if (recalled.length > 0) this.rows = recalled.concat(this.rows);
  }

  /** Over all changed rows, shelved or not. */
  sum(measure: (row: number) => number): number {
    let sum = 0;
    for (const row of this.rows) sum += measure(row);
    for (let k = this.#front; k < this.#shelf.length; k++) {
      if (this.amounts[this.#shelf[k]] < 0) sum += measure(this.#shelf[k]);
    }
    return sum;
  }

  clear(): void {
    this.rows = [];
    this.#shelf = [];
    this.#front = 0;
    this.amounts.fill(0);
    this.#placed.fill(0);
  }

  #grow(length: number): void {
    this.amounts = grown(this.amounts, length);
    this.#placed = grown(this.#placed, length);
  }
}
