import type { ShopEvent, Weights } from "@eddy/contracts";
import { extent } from "d3-array";

/** Unless told otherwise, a rating is good from this share of the highest one. */
const GOOD_SHARE = 0.8;

export function isRating(event: ShopEvent): boolean {
  return event.type === "rating";
}

/** Says which events count as right answers. */
export class Judge {
  /** Of the ratings in the data. */
  readonly lowest: number;
  readonly highest: number;
  /** The lowest rating that is good. */
  readonly threshold: number;

  constructor(
    events: readonly ShopEvent[],
    private readonly weights: Weights,
    threshold?: number,
  ) {
    const [lowest = 0, highest = 0] = extent(events.filter(isRating), ({ value }) => value);
    this.lowest = lowest;
    this.highest = highest;
    // In floating point, 0.8 × 6 is above 4.8.
    this.threshold = threshold ?? Number((GOOD_SHARE * highest).toPrecision(12));
  }

  /** The event makes its item seen, as an impression or a refund does not. */
  meets(event: ShopEvent): boolean {
    return this.weights[event.type] !== 0;
  }

  likes(event: ShopEvent): boolean {
    return isRating(event) ? (event.value as number) >= this.threshold : this.weights[event.type] > 0;
  }
}
