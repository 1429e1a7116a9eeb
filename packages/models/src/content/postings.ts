import type { ItemIndex } from "../state/item-index.ts";

/** A longer run is split, so that a change moves few items. */
const RUN = 256;

/** The first place below `length` where `reached` holds, or else `length`. */
function search(length: number, reached: (place: number) => boolean): number {
  let low = 0;
  for (let high = length; low < high;) {
    const middle = (low + high) >> 1;
    if (reached(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The items that have one term, in order of key, so that a stretch of them is the same in every process. */
export class Postings {
  size = 0;
  /** Only a sole run may be empty. */
  readonly #runs: number[][] = [[]];
  /** Between each two runs, a key that is above all of the first and above none of the second. */
  readonly #bounds: number[] = [];

  constructor(private readonly index: ItemIndex) {}

  add(item: number): void {
    const [run, place] = this.#locate(item);
    const items = this.#runs[run];
    items.splice(place, 0, item);
    this.size++;
    if (items.length <= RUN) return;
    this.#bounds.splice(run, 0, this.index.keys[items[RUN / 2]]);
    this.#runs.splice(run + 1, 0, items.splice(RUN / 2));
  }

  /** The item must be listed. */
  remove(item: number): void {
    const [run, place] = this.#locate(item);
    this.#runs[run].splice(place, 1);
    if (--this.size === 0 || this.#runs[run].length > 0) return;
    this.#bounds.splice(Math.max(0, run - 1), 1);
    this.#runs.splice(run, 1);
  }

  /** Up to `count` items from the key of `start` on, as in a ring. Keys are hashes, so this is a fair sample. */
  sample(start: number, count: number): number[] {
    const wanted = Math.min(count, this.size);
    const items: number[] = [];
    for (let [run, place] = this.#locate(start); items.length < wanted; run = (run + 1) % this.#runs.length) {
      items.push(...this.#runs[run].slice(place, place + wanted - items.length));
      place = 0;
    }
    return items;
  }

  #locate(item: number): [run: number, place: number] {
    const { keys } = this.index;
    const key = keys[item];
    const bounds = this.#bounds;
    const run = search(bounds.length, (k) => bounds[k] > key);
    const items = this.#runs[run];
    return [run, search(items.length, (k) => keys[items[k]] >= key)];
  }
}
