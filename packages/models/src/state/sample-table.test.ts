import * as fc from "fast-check";
import { expect, test } from "vitest";
import { ItemIndex } from "./item-index.ts";
import { SampleTable } from "./sample-table.ts";

test("a sample holds the newest ratings of the lowest users, whatever the order of arrival", async () => {
  const ratings = fc.array(fc.tuple(fc.nat(20), fc.nat(5)), { maxLength: 60, size: "max" });
  const property = fc.property(ratings, (stream) => {
    const table = new SampleTable(new ItemIndex(1), 6);
    for (const [user, rating] of stream) table.set(0, 1, user, rating);
    const kept = [...new Map(stream)].sort(([a], [b]) => a - b).slice(0, 6);
    expect(table.sample(1)).toEqual({ users: kept.map(([user]) => user), ratings: kept.map(([, rating]) => rating) });
  });
  await fc.assert(property, { seed: 1 });
});

test("a rating can be taken back", () => {
  const table = new SampleTable(new ItemIndex(1), 6);
  table.set(0, 1, 7, 4);
  table.set(0, 1, 8, 5);
  table.set(0, 1, 7, Number.NaN);
  expect(table.sample(1)).toEqual({ users: [8], ratings: [5] });
});
