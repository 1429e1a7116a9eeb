import { categoryFilter } from "@eddy/contracts";
import { ItemSpace, keyOf } from "@eddy/models";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { range } from "../../test-fixtures.ts";
import { PLAIN_REQUEST } from "./list-request.ts";
import { Selections } from "./selections.ts";

function shopOf(size, categoryOf) {
  const space = new ItemSpace(1);
  const put = (k, category) => {
    const record = { itemId: `${k}`, categories: [category] };
    space.catalogue.list(space.index.intern(keyOf(`${k}`)), { id: `${k}`, deleted: false, record });
  };
  for (const k of range(size)) put(k, categoryOf(k));
  const holders = (category) =>
    range(space.index.size).filter((item) => space.catalogue.listing(item)?.record.categories[0] === category);
  return { space, put, holders, selections: new Selections(space) };
}

it("a selection lists its members through any changes, whenever they are few", async () => {
  const changes = fc.array(fc.tuple(fc.nat(300), fc.constantFrom("a", "b")), { maxLength: 40, size: "max" });
  const property = fc.property(fc.array(changes), (batches) => {
    const { space, put, holders, selections } = shopOf(240, (k) => (k % 30 ? "b" : "a"));
    for (const batch of batches) {
      for (const [k, category] of batch) put(k, category);
      const selection = selections.of(categoryFilter("a"));
      const members = holders("a");
      expect(range(space.index.size).filter((item) => selection.has(item))).toEqual(members);
      expect(selection.few()).toEqual(members.length <= space.index.size / 16 ? members : undefined);
    }
  });
  await fc.assert(property, { seed: 1 });
});

it("a selection that has missed more changes than are kept starts afresh", () => {
  const { put, selections } = shopOf(10, () => "a");
  expect(selections.of(categoryFilter("a")).has(1)).toBe(true);
  put(0, "b");
  for (let k = 0; k < 40_000; k++) put(1, "a");
  expect(selections.of(categoryFilter("a")).has(1)).toBe(false);
});

it("a narrow filter is tested in slices while the catalogue changes, and a wide one is left alone", async () => {
  const { put, holders, selections } = shopOf(50_000, (k) => (k % 5000 ? "wide" : "narrow"));
  let pauses = 0;
  const pause = async () => put(++pauses, "narrow");
  expect(selections.prepare({ ...PLAIN_REQUEST, category: "wide" }, pause)).toBeUndefined();
  await selections.prepare({ ...PLAIN_REQUEST, category: "narrow" }, pause);
  expect(pauses).toBeGreaterThan(4);
  expect(selections.of(categoryFilter("narrow")).few()).toEqual(holders("narrow"));
  expect(selections.prepare({ ...PLAIN_REQUEST, category: "narrow" }, pause)).toBeUndefined();
});
