import type { User } from "@eddy/contracts";
import type { Trait } from "./traits.ts";

/** Where a user stands with one item. */
export interface Stance {
  item: number;
  /** See `Taste`. */
  affinity: number;
  /** As it was sent, or NaN. */
  rating: number;
}

/** A longer account of a user than a `Taste`. It costs a read of their history, so lists of `hybrid` do without. */
export interface Portrait {
  userId: string;
  /** One for each item, the newest first. */
  stances: readonly Stance[];
}

/** A user, and the peers that a model has named for them. */
export interface Circle {
  user: Portrait;
  peers: readonly Portrait[];
  /** Of the user, for a model that reads them. */
  traits: readonly Trait[];
  /** What the traits were derived from. */
  attributes?: User["attributes"];
}

export function ratedBy({ stances }: Portrait): Stance[] {
  return stances.filter(({ rating }) => !Number.isNaN(rating));
}

/** The ratings of a portrait, compact enough to be kept between passes. */
export interface Ratings {
  items: Int32Array;
  values: Float64Array;
}

export function ratingsOf(portrait: Portrait): Ratings {
  const rated = ratedBy(portrait);
  return {
    items: new Int32Array(rated.map(({ item }) => item)),
    values: new Float64Array(rated.map(({ rating }) => rating)),
  };
}
