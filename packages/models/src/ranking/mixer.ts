import type { Heap } from "../kernel/heap.ts";
import type { VectorTable } from "../state/vector-table.ts";
import { TASTE_LENGTH } from "../taste.ts";

/** Makes a weighted sum of the vectors of a user's contacts, in one call of the kernel. */
export class Mixer {
  readonly #items: number;
  readonly #weights: number;
  #length = 0;

  constructor(
    private readonly heap: Heap,
    private readonly vectors: VectorTable,
  ) {
    this.#items = heap.allocate(TASTE_LENGTH);
    this.#weights = heap.allocate(TASTE_LENGTH);
  }

  add(item: number, weight: number): void {
    this.heap.i32[this.#items + this.#length] = item;
    this.heap.f32[this.#weights + this.#length++] = weight;
  }

  /** Writes the sum at `out` in the heap, and starts a new one. */
  pour(out: number): void {
    const { vectors } = this;
    this.heap.kernel.sumListed(
      out,
      this.#weights,
      vectors.at(0),
      vectors.length,
      this.#items,
      this.#length,
      vectors.length,
    );
    this.#length = 0;
  }
}
