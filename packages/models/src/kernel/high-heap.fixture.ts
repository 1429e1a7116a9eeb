import { Heap } from "./heap.ts";

/** Takes all room below 2 GiB, where a signed address would turn negative. Kept words are not zeroed, so it costs no memory. */
export function highHeap(): Heap {
  const heap = new Heap();
  for (let words = 2 ** 27; words >= 1; words /= 2) while (heap.resize(0, words, words) < 2 ** 29);
  return heap;
}
