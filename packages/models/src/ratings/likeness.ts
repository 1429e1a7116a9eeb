import type { SimilarUser } from "../model.ts";
import { type Portrait, ratedBy, type Stance } from "../portrait.ts";

/** Two users are compared as if they shared this many more items, on which they were unrelated. */
const SHRINKAGE = 10;

/** A portrait as two vectors over items, centred ratings and affinities, with 0 for what is missing. */
export class Vectors {
  readonly userId: string;
  readonly stances = new Map<number, Stance>();
  /** NaN for a user with no ratings. */
  readonly mean: number;
  readonly ratingNorm: number;
  readonly affinityNorm: number;

  constructor(portrait: Portrait) {
    this.userId = portrait.userId;
    for (const stance of portrait.stances) this.stances.set(stance.item, stance);
    const ratings = ratedBy(portrait).map(({ rating }) => rating);
    // Summing differences keeps the mean of equal ratings exact, and so their norm at 0.
    this.mean = ratings[0] + ratings.reduce((sum, rating) => sum + (rating - ratings[0]), 0) / ratings.length;
    this.ratingNorm = Math.hypot(...ratings.map((rating) => rating - this.mean));
    this.affinityNorm = Math.hypot(...portrait.stances.map(({ affinity }) => affinity));
  }

  /** How far the item's rating is above the user's mean, or NaN. */
  deviation(item: number): number {
    return (this.stances.get(item)?.rating ?? Number.NaN) - this.mean;
  }
}

/**
 * score = (n correlation + m cosine) / (n + m + 10), for n items that both have rated and m other shared items.
 * A user whose ratings are all alike has nothing to correlate, and is matched by the cosine of affinities alone.
 */
export function likeness(user: Vectors, peer: Vectors): SimilarUser {
  let overlap = 0;
  let rated = 0;
  let ratingDot = 0;
  let affinityDot = 0;
  for (const { item, affinity, rating } of peer.stances.values()) {
    const own = user.stances.get(item);
    if (!own) continue;
    overlap++;
    affinityDot += own.affinity * affinity;
    const product = (own.rating - user.mean) * (rating - peer.mean);
    if (user.ratingNorm === 0 || Number.isNaN(product)) continue;
    rated++;
    ratingDot += product;
  }
  const correlation = ratingDot === 0 ? 0 : ratingDot / (user.ratingNorm * peer.ratingNorm);
  const cosine = affinityDot === 0 ? 0 : affinityDot / (user.affinityNorm * peer.affinityNorm);
  const score = (rated * correlation + (overlap - rated) * cosine) / (overlap + SHRINKAGE);
  return { userId: peer.userId, score, correlation: rated > 0 ? correlation : undefined, overlap };
}
