import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Changes } from "./changes.ts";

/** Writes the rows that are not shelved if `written` says so, and shelves the others. */
function publish(changes, written) {
  const rows = changes.rows.splice(0);
  for (const row of rows) {
    if (written(row)) changes.amounts[row] = 0;
    else changes.shelve(row);
  }
  return rows.filter(written);
}

test("shelving neither loses nor repeats a row, nor any of its change", async () => {
  const step = fc.tuple(fc.array(fc.nat(40)), fc.nat(8), fc.integer({ min: 2, max: 9 }));
  const property = fc.property(fc.array(step, { maxLength: 30 }), (steps) => {
    const changes = new Changes();
    const expected = new Map();
    for (const [touched, recalled, oneIn] of steps) {
      for (const row of touched) {
        changes.add(row, 1);
        expected.set(row, (expected.get(row) ?? 0) + 1);
      }
      let left = recalled;
      changes.recall(() => left-- > 0);
      expect(changes.sum(() => 1)).toBe(expected.size);
      for (const row of publish(changes, (each) => each % oneIn === 0)) expect(expected.delete(row)).toBe(true);
      for (let row = 0; row < 100; row++) expect(changes.has(row)).toBe(expected.has(row));
    }
    changes.recall(() => true);
    expect(changes.rows).toHaveLength(expected.size);
    expect(new Map(changes.rows.map((row) => [row, changes.amounts[row]]))).toEqual(expected);
  });
  await fc.assert(property, { seed: 1, numRuns: 50 });
});

test.each([1, 0, Number.NaN])(
  "rows that changed by %d come back in the order of shelving, ahead of new changes",
  (amount) => {
    const changes = new Changes();
    for (const row of [5, 3, 8]) changes.add(row, amount);
    publish(changes, () => false);
    changes.add(1, 1);
    changes.recall((row) => row !== 8);
    expect(changes.rows).toEqual([5, 3, 1]);
  },
);
