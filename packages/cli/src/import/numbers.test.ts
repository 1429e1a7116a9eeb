import { expect, test } from "vitest";
import { parseNumber } from "./numbers.ts";

test.each([
  ["4,5", 4.5],
  ["0,125", 0.125],
  ["1.234", 1.234],
  ["1.234,5", 1234.5],
  ["1,234,567", 1234567],
  ["1 234,50 €", 1234.5],
  ["-£12.50", -12.5],
  ["(1)", -1],
  ["($1,234.50)", -1234.5],
  ["2,5-", -2.5],
  ["-2-", undefined],
  ["1.25E+01", 12.5],
  ["0x10", undefined],
  ["$", undefined],
])("%s reads as %s", (text, expected) => {
  expect(parseNumber(text, undefined)).toBe(expected);
});

test("a number with two readings needs a decimal mark", () => {
  expect(() => parseNumber("1,234", undefined)).toThrow("--decimal");
  expect(() => parseNumber("1.234", undefined, true)).toThrow("--decimal");
  expect(parseNumber("1,234", "point")).toBe(1234);
  expect(parseNumber("1,234", "comma")).toBe(1.234);
});
