import { expect, test } from "vitest";
import { assign } from "./assignment.ts";

const USERS = Array.from({ length: 20_000 }, (_, k) => `user-${k}`);
const variants = [{ weight: 6 }, { weight: 3 }, { weight: 1 }];
const assignAll = (traffic, id = "one") => USERS.map((userId) => assign({ id, traffic, variants }, userId));
const shareOf = (assigned, variant) => assigned.filter((one) => one === variant).length / USERS.length;

test("a ramp admits its share of users in the variants' proportions, and moves nobody", () => {
  let before = assignAll(0);
  expect(shareOf(before, undefined)).toBe(1);
  for (const traffic of [0.01, 0.1, 0.5, 1]) {
    const after = assignAll(traffic);
    expect(before.filter((variant, k) => variant !== undefined && variant !== after[k])).toEqual([]);
    variants.forEach(({ weight }, variant) => {
      const share = (traffic * weight) / 10;
      expect(Math.abs(shareOf(after, variant) - share)).toBeLessThan(4 * Math.sqrt(share / USERS.length));
    });
    before = after;
  }
  expect(shareOf(before, undefined)).toBe(0);
});

test("two experiments assign independently", () => {
  const other = assignAll(1, "two");
  const inBoth = assignAll(1).filter((variant, k) => variant === 0 && other[k] === 0);
  expect(inBoth.length / USERS.length).toBeCloseTo(0.36, 1.7);
});
