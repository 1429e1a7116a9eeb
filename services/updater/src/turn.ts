/** Something that one holder at a time may do. Those who are refused ask again later. */
export class Turn {
  #holder: object | undefined;

  /** True if the holder has the turn now, or had it already. */
  take(holder: object): boolean {
    this.#holder ??= holder;
    return this.#holder === holder;
  }

  /** Does nothing for one who does not have it. */
  give(holder: object): void {
    if (this.#holder === holder) this.#holder = undefined;
  }
}
