import type { ItemSpace } from "../item-space.ts";

/** Compares a vector with many others at once, in the kernel. A vector of zeros has a cosine of 0 with any. */
export class Cosines {
  #block = 0;
  #room = 0;

  constructor(private readonly space: ItemSpace) {}

  /**
   * The vectors must not be views of the heap, which this may move. The function is valid until the next call of this,
   * and what it gives until its own next call.
   */
  among(vectors: readonly Float32Array[]): (vector: Float32Array) => Float32Array {
    const { heap } = this.space;
    const width = 16 * Math.ceil((vectors[0]?.length ?? 0) / 16);
    const words = width + (width + 1) * vectors.length;
    if (words > this.#room) {
      this.#room = 2 * words;
      this.#block = heap.resize(this.#block, 0, this.#room);
    }
    const query = this.#block;
    const rows = query + width;
    const cosines = rows + width * vectors.length;
    const put = (vector: Float32Array, at: number): void => {
      heap.f32.fill(0, at, at + width).set(vector, at);
      heap.kernel.mix(at, 1 / (Math.sqrt(heap.kernel.dot(at, at, width)) || 1), at, 0, width);
    };
    for (const [place, vector] of vectors.entries()) put(vector, rows + width * place);
    return (vector) => {
      put(vector, query);
      heap.kernel.dotRows(cosines, query, rows, vectors.length, width);
      return heap.f32.subarray(cosines, cosines + vectors.length);
    };
  }
}
