/** After a silence this long, there is nothing to gain by holding rows back. */
export const QUIET_MS = 250;

/** Tells whether any shard of a process has had something to read lately. */
export class Activity {
  #reading = 0;
  #readAt = Number.NEGATIVE_INFINITY;

  get quiet(): boolean {
    return this.#reading === 0 && performance.now() - this.#readAt >= QUIET_MS;
  }

  async during<T>(read: () => Promise<T>): Promise<T> {
    this.#reading++;
    try {
      return await read();
    } finally {
      this.#reading--;
      this.#readAt = performance.now();
    }
  }
}
