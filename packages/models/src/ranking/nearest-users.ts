import type { SimilarUser } from "../model.ts";
import { bestFirst } from "../models/user-knn.ts";
import type { Circle, Portrait } from "../portrait.ts";
import { NO_ITEM } from "../state/item-index.ts";

/** The peers by the cosine of their vector with the user's, where a user's vector is Σ_j affinity_j · q_j. */
export function nearestUsers({ user, peers }: Circle, factorsOf: (item: number) => Float32Array): SimilarUser[] {
  const directionOf = ({ stances }: Portrait): Float64Array => {
    const sum = new Float64Array(factorsOf(NO_ITEM).length);
    for (const { item, affinity } of stances) {
      const factors = factorsOf(item);
      for (let k = 0; k < sum.length; k++) sum[k] += affinity * factors[k];
    }
    const norm = Math.hypot(...sum) || 1;
    return sum.map((value) => value / norm);
  };
  const own = directionOf(user);
  const cosine = (peer: Portrait): number => directionOf(peer).reduce((sum, value, k) => sum + value * own[k], 0);
  return peers.map((peer) => ({ userId: peer.userId, score: cosine(peer) })).sort(bestFirst);
}
