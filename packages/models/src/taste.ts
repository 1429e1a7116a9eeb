import type { Portrait } from "./portrait.ts";

/** The most contacts that describe a user. */
export const TASTE_LENGTH = 64;

/** A user's latest contacts, the newest first. */
export class Taste {
  length = 0;
  readonly items = new Int32Array(TASTE_LENGTH);
  /** About 1 for a purchase or a good rating, less for a glance, and below 0 for a dislike. */
  readonly affinities = new Float32Array(TASTE_LENGTH);
  /** 1 for a contact of the same visit. */
  readonly inSession = new Uint8Array(TASTE_LENGTH);
  /** All of the user's contacts, including those not listed. */
  contacts = 0;
  /** Milliseconds from the newest contact to the shop's newest event. */
  idle = 0;

  push(item: number, affinity: number, inSession: boolean): void {
    if (this.length === TASTE_LENGTH) return;
    this.items[this.length] = item;
    this.affinities[this.length] = affinity;
    this.inSession[this.length++] = Number(inSession);
  }
}

/** A portrait has no times, so its contacts count as one visit. */
export function tasteOf({ stances }: Portrait): Taste {
  const taste = new Taste();
  for (const { item, affinity } of stances) taste.push(item, affinity, true);
  taste.contacts = stances.length;
  return taste;
}

/** Weights by distance from the newest contact. */
export function fading(weightAt: (distance: number) => number): Float32Array {
  return Float32Array.from({ length: TASTE_LENGTH }, (_, distance) => weightAt(distance));
}
