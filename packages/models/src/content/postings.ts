import type { ItemIndex } from "../state/item-index.ts";

/** A longer run is split, so that a change moves few items. */
const RUN = 256;

/** The first place below `length` where `reached` holds, or else `length`. */
function search(length: number, reached: (place: number) => boolean): number {
  let low = 0;
  for (let high = length; low < high; ) {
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

  constructor(private readonly index: ItemIndex) {}

  add(item: number): void {
    const [run, place] = this.#locate(item);
    const items = this.#runs[run];
    items.splice(place, 0, item);
    if (items.length > RUN) this.#runs.splice(run + 1, 0, items.splice(RUN / 2));
    this.size++;
  }

  /** The item must be listed. */
  remove(item: number): void {
    const [run, place] = this.#locate(item);
    this.#runs[run].splice(place, 1);
    if (--this.size > 0 && this.#runs[run].length === 0) this.#runs.splice(run, 1);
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
    const runs = this.#runs;
    const run = search(runs.length - 1, (k) => keys[runs[k + 1][0]] > keys[item]);
    return [run, search(runs[run].length, (k) => keys[runs[run][k]] >= keys[item])];
  }
}
