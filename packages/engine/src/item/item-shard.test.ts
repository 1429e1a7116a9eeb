import { expect, test } from "vitest";
import { OfflineEngine } from "../offline-engine.ts";
import { findItem } from "../query/records.ts";
import { change, event } from "../test-fixtures.ts";

const itemId = "tea";
const TEA = { itemId, title: "Tea", tags: ["hot"], attributes: { size: 1, leaf: "green" } };
const put = change("put", TEA);
const remove = change("delete", { itemId });
const patch = (fields) => change("patch", { itemId, ...fields });

test.each([
  ["an event alone gives a bare record", [event("ali", itemId)], { itemId }],
  ["an event leaves a record as it is", [put, event("ali", itemId)], TEA],
  ["a put replaces every field", [put, change("put", { itemId, text: "x", title: null })], { itemId, text: "x" }],
  ["a patch of an unknown item adds it", [patch({ title: "Tea" })], { itemId, title: "Tea" }],
  [
    "a patch merges attributes and replaces lists",
    [put, patch({ tags: ["cold"], attributes: { size: 0, leaf: null, new: false } })],
    { ...TEA, tags: ["cold"], attributes: { size: 0, new: false } },
  ],
  ["null in a patch removes a field", [put, patch({ tags: null, attributes: null })], { itemId, title: "Tea" }],
  ["neither events nor patches undo a deletion", [put, remove, event("ali", itemId), patch({ title: "x" })], undefined],
  ["a deletion holds for an item not yet known", [remove, event("ali", itemId)], undefined],
  ["a put undoes a deletion", [put, remove, change("put", { itemId })], { itemId }],
])("%s", async (_, records, expected) => {
  const engine = await OfflineEngine.open();
  for (const record of records) await engine.send([record]);
  expect(findItem(engine.replica.learner, itemId)).toStrictEqual(expected);
  expect(await engine.recommend("stranger")).toHaveLength(expected ? 1 : 0);
});
