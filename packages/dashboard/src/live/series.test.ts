import * as fc from "fast-check";
import { expect, test } from "vitest";
import { observedIn, quantileOf, rateOf, windowOf } from "./series.ts";

const buckets = (...counts) => counts.map((count, k) => ({ upTo: [0.1, 0.5, null][k], count }));
const reading = (time, applied, process = "a", latency = []) => ({
  time,
  process,
  latency,
  status: { events: { applied } },
});

test("a quantile is linear within its bucket, and says when it is past the last", () => {
  expect(quantileOf(buckets(20, 100, 100), 0.1)).toEqual({ seconds: 0.05, beyond: false });
  expect(quantileOf(buckets(20, 100, 100), 0.6).seconds).toBeCloseTo(0.3);
  expect(quantileOf(buckets(20, 90, 100), 0.99)).toEqual({ seconds: 0.5, beyond: true });
  expect(quantileOf(buckets(0, 0, 0), 0.5)).toBeUndefined();
  expect(quantileOf([], 0.5)).toBeUndefined();
});

test("a quantile lies in the bucket of the true one", async () => {
  const times = fc.array(fc.double({ min: 0.001, max: 0.5, noNaN: true }), { minLength: 1 });
  const property = fc.property(times, fc.constantFrom(0.5, 0.99), (seconds, share) => {
    const exact = seconds.toSorted((a, b) => a - b)[Math.ceil(share * seconds.length) - 1];
    const counted = buckets(seconds.filter((time) => time <= 0.1).length, seconds.length, seconds.length);
    expect(quantileOf(counted, share).seconds <= 0.1 + 1e-12).toBe(exact <= 0.1);
  });
  await fc.assert(property, { seed: 1 });
});

test("a rate is of its window alone, needs two readings, and is never negative", () => {
  const readings = [reading(0, 0), reading(1000, 5000), reading(3000, 5040), reading(4000, 10)];
  expect(rateOf(windowOf(readings, 2, 2000))).toBe(20);
  expect(rateOf(windowOf(readings, 0, 2000))).toBeUndefined();
  expect(rateOf(windowOf(readings, 3, 2000))).toBe(0);
});

test("the counts of two processes behind one address are not taken from each other", () => {
  const window = [
    reading(0, 0, "a", buckets(900, 1000, 1000)),
    reading(1, 0, "b", []),
    reading(2, 0, "a", buckets(901, 1002, 1002)),
    reading(3, 0, "b", buckets(3, 3, 4)),
  ];
  expect(observedIn(window, "latency")).toEqual(buckets(4, 5, 6));
});
