import { plus, type Sums } from "./tally.ts";

// Both tests here mix likelihood ratios over many possible effects. With no effect the mixture is a martingale, which
// by Ville's inequality ever reaches 1/α with a chance of at most α. So it may be looked at after every user.

export interface Sample {
  users: number;
  sums: Sums;
}

/** The mixture's normal prior weighs as much as 500 users an arm. Intervals are then tightest near 6,000 an arm. */
const PRIOR_SIZE = 250;
/** Fewer values above 0 say too little of the variance. */
const LEAST_VALUES = 10;

export function meanOf({ users, sums }: Sample): number {
  return sums[1] / users;
}

function varianceOf(sample: Sample): number {
  return Math.max(0, sample.sums[2] / sample.users - meanOf(sample) ** 2);
}

/**
 * Half the width of the normal-mixture confidence sequence for a difference of means, or undefined if it is too early:
 * error · √((1 + 1/g) · ln((1 + g) / α²)), where g is the samples' size over the prior's.
 *
 * A small arm that has yet to meet its first big spender looks calmer than it is. So neither arm's variance is taken
 * to be below that of both together.
 */
export function marginOf(a: Sample, b: Sample, alpha: number): number | undefined {
  const both = { users: a.users + b.users, sums: plus(a.sums, b.sums) };
  const pooled = varianceOf(both);
  if (both.sums[0] < LEAST_VALUES || pooled === 0) return undefined;
  const squaredError = Math.max(pooled, varianceOf(a)) / a.users + Math.max(pooled, varianceOf(b)) / b.users;
  const g = (a.users * b.users) / both.users / PRIOR_SIZE;
  return Math.sqrt(squaredError * (1 + 1 / g) * Math.log((1 + g) / alpha ** 2));
}

/** The faults that are looked for: one variant's odds are off by a factor of e^tilt, from 0.8% to 7 times. */
const TILTS = Array.from({ length: 9 }, (_, k) => 2 ** (1 - k)).flatMap((tilt) => [tilt, -tilt]);

/** The p-value of users being split by these shares. It is exact for any number of users. */
export function sampleRatioPValue(users: readonly number[], shares: readonly number[]): number {
  const total = users.reduce((sum, count) => sum + count, 0);
  let ratios = 0;
  shares.forEach((share, variant) => {
    for (const tilt of TILTS) ratios += Math.exp(users[variant] * tilt - total * Math.log1p(share * Math.expm1(tilt)));
  });
  return Math.min(1, (shares.length * TILTS.length) / ratios);
}
