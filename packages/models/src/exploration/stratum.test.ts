import { randomLcg } from "d3-random";
import { expect, it } from "vitest";
import { ItemIndex } from "../state/item-index.ts";
import { Stratum } from "./stratum.ts";

const TRIALS = 6000;

it.each([2, 5, 9, 30])("every sample of %d items holds each with the chance that it states", (offered) => {
  const random = randomLcg(1);
  const index = new ItemIndex(1);
  const weights = [0, 1, 2].map(() => new Array(offered).fill(0));
  for (let trial = 0; trial < TRIALS; trial++) {
    const stratum = new Stratum(index, { best: 0, sampled: 3, samples: 3 }, random);
    for (let item = 0; item < offered; item++) stratum.offer(item, 0);
    weights.forEach((sums, sample) => {
      for (const [item, chance] of stratum.chosen(sample)) sums[item] += 1 / chance / TRIALS;
    });
  }
  for (const weight of weights.flat()) expect(Math.abs(weight - 1)).toBeLessThan(0.15);
});
