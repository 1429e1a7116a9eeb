import { hash, randomUUID } from "node:crypto";
import type { Experiment } from "@eddy/contracts";

/** Each variant's part of the users. They sum to 1. */
export function sharesOf(variants: readonly { weight: number }[]): number[] {
  const total = variants.reduce((sum, { weight }) => sum + weight, 0);
  return variants.map(({ weight }) => weight / total);
}

/**
 * The number of the user's variant, or undefined if they take no part. One part of a hash admits the user and
 * another picks the variant, so more traffic only adds users.
 */
export function assign({ id, traffic, variants }: Experiment, userId: string): number | undefined {
  const digest = hash("sha256", `${id} ${userId}`);
  const uniform = (at: number): number => Number.parseInt(digest.slice(at, at + 8), 16) / 2 ** 32;
  if (uniform(0) >= traffic) return undefined;
  let rest = uniform(8);
  const variant = sharesOf(variants).findIndex((share) => {
    rest -= share;
    return rest < 0;
  });
  return variant < 0 ? variants.length - 1 : variant;
}

/** The id of a list ends in that of its experiment, so an event is attributed with no record of each list. */
export function newRecommendationId(experimentId?: string): string {
  // V8 keeps a joined string in pieces, and one such takes `JSON.stringify` off its fast path. Normalizing makes it whole.
  return (experimentId === undefined ? randomUUID() : `${randomUUID()}.${experimentId}`).normalize();
}

export function experimentIdIn(recommendationId: string | undefined): string | undefined {
  return recommendationId?.split(".")[1];
}
