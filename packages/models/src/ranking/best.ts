import type { Allowed } from "../model.ts";
import type { ItemIndex } from "../state/item-index.ts";

/** Keeps the highest scores in a min-heap. Ties go by key, so that every process picks the same items. */
export class Best {
  /** A lower score cannot enter. */
  floor = Number.NEGATIVE_INFINITY;
  readonly #items: number[] = [];
  readonly #scores: number[] = [];
  readonly #keys: Float64Array;

  constructor(
    index: ItemIndex,
    private readonly count: number,
    private readonly allowed: Allowed,
  ) {
    this.#keys = index.keys;
    if (count === 0) this.floor = Number.POSITIVE_INFINITY;
  }

  offer(item: number, score: number): void {
    if (score >= this.floor) this.#enter(item, score);
  }

  /** In no order. */
  get kept(): readonly number[] {
    return this.#items;
  }

  /** The best first. Empties the heap. */
  take(): number[] {
    const sorted = new Array<number>(this.#items.length);
    for (let size = sorted.length - 1; size >= 0; size--) {
      sorted[size] = this.#items[0];
      this.#sink(this.#items[size], this.#scores[size], size);
    }
    return sorted;
  }

  #enter(item: number, score: number): void {
    if (!this.allowed(item)) return;
    const size = this.#items.length;
    if (size < this.count) this.#rise(item, score, size);
    else if (this.#beats(item, score, 0)) this.#sink(item, score, size);
    if (this.#items.length === this.count) this.floor = this.#scores[0];
  }

  #beats(item: number, score: number, place: number): boolean {
    const other = this.#scores[place];
    return score > other || (score === other && this.#keys[item] > this.#keys[this.#items[place]]);
  }

  #put(place: number, item: number, score: number): void {
    this.#items[place] = item;
    this.#scores[place] = score;
  }

  #rise(item: number, score: number, from: number): void {
    let place = from;
    for (let parent = (place - 1) >> 1; place > 0 && !this.#beats(item, score, parent); parent = (place - 1) >> 1) {
      this.#put(place, this.#items[parent], this.#scores[parent]);
      place = parent;
    }
    this.#put(place, item, score);
  }

  #sink(item: number, score: number, size: number): void {
    let place = 0;
    for (let child = 1; child < size; child = 2 * place + 1) {
      if (child + 1 < size && this.#beats(this.#items[child], this.#scores[child], child + 1)) child++;
      if (!this.#beats(item, score, child)) break;
      this.#put(place, this.#items[child], this.#scores[child]);
      place = child;
    }
    this.#put(place, item, score);
  }
}
