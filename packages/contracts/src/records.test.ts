import { expect, test } from "vitest";
import { describeIssues } from "./errors.ts";
import { itemSchema } from "./records.ts";

test("numbers in an item's ids and labels mean their digits, and in its attributes stay numbers", () => {
  const item = itemSchema.parse({ itemId: 7, categories: [12], attributes: { sizes: [38, "XL"] } });
  expect(item).toEqual({ itemId: "7", categories: ["12"], attributes: { sizes: [38, "XL"] } });
});

test.each([
  ["one category that is not in a list", { categories: "tea" }, "categories: must be a list"],
  ["a nested attribute", { attributes: { size: { eu: 38 } } }, "attributes.size: must be text, a number"],
  ["too many bytes in few enough characters", { text: "ø".repeat(33_000) }, "at most 65536 bytes"],
])("an item with %s is refused", (_, fields, reason) => {
  expect(describeIssues(itemSchema.safeParse({ itemId: "a", ...fields }).error)).toContain(reason);
});

test("an attribute named __proto__ is refused, not dropped", () => {
  const { error } = itemSchema.safeParse(JSON.parse('{"itemId": "a", "attributes": {"__proto__": 1}}'));
  expect(error.issues).toMatchObject([{ path: ["attributes"], message: expect.stringContaining("__proto__") }]);
});
