import type { Heap } from "../kernel/heap.ts";
import type { Ranker } from "../ranking/ranker.ts";

export interface Influence {
  /** The feature's standard deviation among the candidates. */
  spread: number;
  /** The mean rise of a candidate's score when the feature rises by its spread. */
  effect: number;
}

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/**
 * One for each feature, over the `rows` candidates that the ranker holds. It asks the whole network, since a linear
 * weight says nothing of the hidden layer, nor of how much its feature varies.
 */
export function influenceOf(ranker: Ranker, { f32 }: Heap, rows: number): Influence[] {
  const base = mean(ranker.score(rows));
  return ranker.prior.map((_, feature) => {
    const places = Array.from({ length: rows }, (_, row) => ranker.features + row * ranker.width + feature);
    const values = places.map((at) => f32[at]);
    const centre = mean(values);
    const spread = Math.sqrt(mean(values.map((value) => (value - centre) ** 2)));
    for (const at of places) f32[at] += spread;
    const effect = mean(ranker.score(rows)) - base;
    for (const [row, at] of places.entries()) f32[at] = values[row];
    return { spread, effect };
  });
}
