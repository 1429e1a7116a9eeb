import { expect, test } from "vitest";
import { describeIssues } from "./errors.ts";
import { listQuerySchemas } from "./list-queries.ts";

const schemas = listQuerySchemas(["hybrid", "popular"], ["home"], ["view", "rating"]);
const { query: recommendations, body } = schemas.recommendations;
const similarItems = schemas.similarItems.query;

test("what is not given is left to the scenario", () => {
  expect(recommendations.parse({})).toEqual({});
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

test("flags, numbers and fields may be spelled as other languages write them", () => {
  const query = { explain: "True", track: "0", explore: "1E-2", fields: "itemId,title" };
  expect(recommendations.parse(query)).toEqual({ explain: true, track: false, explore: 0.01, fields: ["title"] });
});

test.each([
  [{ explain: "yes" }, "explain: must be true or false"],
  [{ fields: Array(9).fill("") }, "fields: must be given at most 8 times"],
  [{ n: "0x10" }, "n: must be a whole number from 1 to 1000"],
  [{ n: "" }, "n: must be a whole number from 1 to 1000"],
  [{ n: "1001" }, "n: must be a whole number from 1 to 1000"],
  [{ n: "2.5" }, "n: must be a whole number from 1 to 1000"],
  [{ n: ["1", "2"] }, "n: must be given once"],
  [{ explore: "1.1" }, "explore: must be a number from 0 to 1"],
  [{ userId: "" }, "userId: must not be empty"],
  [{ model: "magic" }, "model: must be one of hybrid, popular"],
  [{ fields: "price" }, "fields[0]: must be one of itemId, title"],
  [{ scenario: "constructor" }, "scenario: must be one of home"],
  [{ popularity: "-2" }, "popularity: must be a number from -1 to 1"],
  [{ userid: "ali" }, "userid"],
])("%j is refused, naming the parameter", (query, reason) => {
  expect(describeIssues(recommendations.safeParse(query).error)).toContain(reason);
});

test("similar items need from 1 to 64 items", () => {
  expect(similarItems.parse({ itemId: "a" }).itemId).toEqual(["a"]);
  expect(describeIssues(similarItems.safeParse({}).error)).toBe("itemId: is required");
  expect(describeIssues(similarItems.safeParse({ itemId: Array(65).fill("a") }).error)).toContain("at most 64");
});

test("a body takes JSON's own types, and a null field is absent", () => {
  const history = [{ itemId: 7, type: "VIEW" }];
  expect(body.parse({ userId: null, n: 3, explain: true, exclude: [7], fields: "title", history })).toEqual({
    n: 3,
    explain: true,
    exclude: ["7"],
    fields: ["title"],
    history: [{ itemId: "7", type: "view" }],
  });
});

test.each([
  [[], "must be a JSON object"],
  [{ userid: null }, 'Unrecognized key: "userid"'],
  [{ n: "3" }, "n: must be a whole number from 1 to 1000"],
  [{ candidates: Array(1001).fill(null) }, "candidates: must hold at most 1000"],
  [{ history: [{ itemId: "a", type: "rating" }] }, "history[0].value: is required for a rating"],
  [
    { userId: "ali", history: [{ itemId: "a", type: "view" }] },
    "history: is for a visitor with no userId; send a user's events to /v1/events",
  ],
])("bad body %# is refused, naming the field", (given, reason) => {
  expect(describeIssues(body.safeParse(given).error)).toBe(reason);
});
