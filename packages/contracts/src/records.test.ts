import * as fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { describeIssues } from "./errors.ts";
import { itemSchema, userSchema } from "./records.ts";

test("numbers in an item's ids and labels mean their digits, and in its attributes stay numbers", () => {
  const item = itemSchema.parse({ itemId: 7, categories: [12], attributes: { sizes: [38, "XL"] } });
  expect(item).toEqual({ itemId: "7", categories: ["12"], attributes: { sizes: [38, "XL"] } });
});

test.each([
  ["one category that is not in a list", { categories: "tea" }, "categories: must be a list"],
  ["a nested attribute", { attributes: { size: { eu: 38 } } }, "attributes.size: must be text, a number"],
  [
    "too many attribute values",
    { attributes: { a: Array(6000).fill(0), b: Array(6000).fill(0) } },
    "at most 10000 values",
  ],
  ["too many bytes in few enough characters", { text: "ø".repeat(33_000) }, "at most 65536 bytes"],
])("an item with %s is refused", (_, fields, reason) => {
  expect(describeIssues(itemSchema.safeParse({ itemId: "a", ...fields }).error)).toContain(reason);
});

test("an attribute named __proto__ is refused, not dropped", () => {
  const { error } = itemSchema.safeParse(JSON.parse('{"itemId": "a", "attributes": {"__proto__": 1}}'));
  expect(error.issues).toMatchObject([{ path: ["attributes"], message: expect.stringContaining("__proto__") }]);
});

test.each([
  ["an item", itemSchema, { itemId: "a" }],
  ["a user", userSchema, { userId: "a" }],
])("any JSON in any field of %s reads back alike or is named, compiled or not", async (_, schema, least) => {
  const compiled = z.compile(schema);
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.array(fc.string()),
    fc.dictionary(fc.string(), fc.integer()),
  );
  const property = fc.property(fc.constantFrom(...Object.keys(schema.shape)), value, (name, value) => {
    const record = JSON.parse(JSON.stringify({ ...least, [name]: value }));
    const { data, error } = schema.safeParse(record);
    expect(compiled.safeParse(record).data).toEqual(data);
    if (error) expect(new Set(error.issues.map(({ path }) => path[0]))).toEqual(new Set([name]));
    else expect([schema.parse(data), data.attributes]).toEqual([data, record.attributes]);
  });
  await fc.assert(property, { seed: 1, numRuns: 2000 });
});
