import * as fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { describeIssues } from "./errors.ts";
import { createEventSchema, DEFAULT_WEIGHTS } from "./event.ts";

const schema = createEventSchema([...Object.keys(DEFAULT_WEIGHTS), "share"]);
const VIEW = { userId: "ali", itemId: "tea", type: "view" };

test("types are read in any letter case, and unknown fields are dropped", () => {
  expect(schema.parse({ ...VIEW, type: "Share", kind: "item" })).toEqual({ ...VIEW, type: "share" });
});

test("optional fields may be null", () => {
  const nulls = { value: null, revenue: null, timestamp: null, id: null, recommendationId: null };
  expect(schema.safeParse({ ...VIEW, ...nulls }).success).toBe(true);
});

test.each([-10, 0, 0.5, 100])("a rating may be %d", (value) => {
  expect(schema.parse({ ...VIEW, type: "RATING", value }).value).toBe(value);
});

test.each([
  [{ type: "Rating" }, "value: is required for a rating"],
  [{ value: 0 }, "value: must be above 0"],
  [{ value: "5" }, "value: must be a number"],
  [{ revenue: 1e13 }, "revenue: must be between"],
  [{ type: "constructor" }, "type: must be one of view, click"],
  [{ type: undefined }, "type: is required"],
  [{ userId: undefined, itemId: "" }, "userId: is required; itemId: must not be empty"],
])("%j is refused, naming the field", (change, reason) => {
  expect(describeIssues(schema.safeParse({ ...VIEW, ...change }).error)).toContain(reason);
});

test("any JSON in any field gives an event that reads back alike, or a reason that names the field", async () => {
  const compiled = z.compile(schema);
  const field = fc.constantFrom("userId", "itemId", "type", "value", "revenue", "id", "recommendationId");
  const property = fc.property(field, fc.jsonValue({ maxDepth: 1 }), (name, value) => {
    const { data, error } = schema.safeParse({ ...VIEW, [name]: value });
    expect(compiled.safeParse({ ...VIEW, [name]: value }).data).toEqual(data);
    if (error) expect(describeIssues(error)).toMatch(RegExp(`^${name}: `));
    else expect(schema.parse(data)).toEqual(data);
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});
