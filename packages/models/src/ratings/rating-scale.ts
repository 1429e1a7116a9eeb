/** The shop's ratings as a whole. Predictors work in standard deviations from the mean, so any scale suits them. */
export class RatingScale {
  /** `sharpness` is 1 over the standard deviation, or 0 while all ratings are alike. */
  constructor(
    private readonly mean: number,
    private readonly sharpness: number,
    private readonly lowest: number,
    private readonly highest: number,
  ) {}

  standardize(rating: number): number {
    return (rating - this.mean) * this.sharpness;
  }

  /** Undoes `standardize`, and clamps. */
  restore(z: number): number | undefined {
    return this.clamp(this.sharpness > 0 ? this.mean + z / this.sharpness : this.mean);
  }

  /** Keeps a prediction within the ratings that have been given. Undefined if there are none. */
  clamp(rating: number): number | undefined {
    return this.lowest <= this.highest ? Math.max(this.lowest, Math.min(rating, this.highest)) : undefined;
  }
}
