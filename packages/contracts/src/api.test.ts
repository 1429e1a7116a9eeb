import { expect, test } from "vitest";
import { listQuerySchemas } from "./api.ts";
import { describeIssues } from "./errors.ts";

const { recommendations, similarItems } = listQuerySchemas(["hybrid", "popular"]);

test("with no parameters, a list is ten unseen items", () => {
  expect(recommendations.parse({})).toEqual({ n: 10, seen: "exclude", exclude: [], fields: [] });
});

test("numbers are read from text, while ids stay as they are, commas included", () => {
  const query = { userId: "007", n: "25", explore: ".5", exclude: ["a,b", "", "c"], fields: ["title,tags", "text"] };
  expect(recommendations.parse(query)).toMatchObject({
    userId: "007",
    n: 25,
    explore: 0.5,
    exclude: ["a,b", "c"],
    fields: ["title", "tags", "text"],
  });
});

test.each([
  [{ n: "" }, "n: must be a whole number from 1 to 1000"],
  [{ n: "1001" }, "n: must be a whole number from 1 to 1000"],
  [{ n: "2.5" }, "n: must be a whole number from 1 to 1000"],
  [{ n: ["1", "2"] }, "n: must be given once"],
  [{ explore: "1.1" }, "explore: must be a number from 0 to 1"],
  [{ userId: "" }, "userId: must not be empty"],
  [{ model: "magic" }, "model: must be one of hybrid, popular"],
  [{ fields: "price" }, "fields[0]: must be one of title"],
  [{ userid: "ali" }, "userid"],
])("%j is refused, naming the parameter", (query, reason) => {
  expect(describeIssues(recommendations.safeParse(query).error)).toContain(reason);
});

test("similar items need from 1 to 64 items", () => {
  expect(similarItems.parse({ itemId: "a" }).itemId).toEqual(["a"]);
  expect(describeIssues(similarItems.safeParse({}).error)).toBe("itemId: is required");
  expect(describeIssues(similarItems.safeParse({ itemId: Array(65).fill("a") }).error)).toContain("at most 64");
});
