/**
 * Takes places in turn, each time the one that is worth the most, and the first among equals. A place is worth its
 * merit, less `penalty` times its likeness to the nearest thing avoided.
 */
export class FarthestFirst {
  readonly nearest: Float64Array;
  /** −∞ for a place that has been taken. */
  readonly #merits: Float64Array;

  constructor(
    merits: readonly number[],
    private readonly penalty: number = 1,
  ) {
    this.#merits = Float64Array.from(merits);
    this.nearest = new Float64Array(merits.length);
  }

  /** Takes the likeness of one thing to each place. */
  avoid(likeness: ArrayLike<number>): void {
    const { nearest } = this;
    for (let place = 0; place < nearest.length; place++) {
      if (likeness[place] > nearest[place]) nearest[place] = likeness[place];
    }
  }

  /** A place must be left. */
  take(): { place: number; worth: number } {
    const { nearest, penalty } = this;
    const merits = this.#merits;
    let best = 0;
    let most = Number.NEGATIVE_INFINITY;
    for (let place = 0; place < merits.length; place++) {
      const worth = merits[place] - penalty * nearest[place];
      if (worth <= most) continue;
      best = place;
      most = worth;
    }
    merits[best] = Number.NEGATIVE_INFINITY;
    return { place: best, worth: most };
  }
}
