import * as fc from "fast-check";
import { expect, test } from "vitest";
import { LineSorter } from "./line-sorter.ts";

async function sort(lines: string[], run: number) {
  const sorter = await LineSorter.open(run);
  for (const line of lines) sorter.add(line);
  const pieces = [...sorter.sorted()];
  await sorter.close();
  return pieces;
}

test("lines come out sorted and once each, however they are cut into runs", async () => {
  const ending = fc.string({ unit: fc.constantFrom("a", "b", " ", "ø", "\uffff", "😀"), maxLength: 4 });
  const line = fc.tuple(fc.constantFrom("", "😀".repeat(479), "x".repeat(2000)), ending).map((parts) => parts.join(""));
  await fc.assert(
    fc.property(fc.array(line, { size: "medium" }), fc.integer({ min: 1, max: 20_000 }), async (lines, run) => {
      expect((await sort(lines, run)).flat()).toEqual([...new Set(lines)].sort());
    }),
    { seed: 1, numRuns: 50 },
  );
});

test("only a small part of many lines is held at once", async () => {
  const lines = Array.from({ length: 100_000 }, (_, k) => String((k * 7919) % 100_000).padStart(5));
  const pieces = await sort(lines, 50_000);
  expect(pieces.flat().join()).toBe(lines.toSorted().join());
  expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThan(2000);
});
