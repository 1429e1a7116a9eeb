import { expect, test } from "vitest";
import { createConfigSchema } from "./config.ts";
import { describeIssues } from "./errors.ts";

const configSchema = createConfigSchema(["hybrid", "popular"]);

test("an empty config is complete", () => {
  expect(configSchema.parse({})).toMatchObject({ types: {}, keys: [] });
});

test("types may be added, and may count against an item", () => {
  const types = { "add_to.list-2": 0.5, skip: -0.2, view: 0 };
  expect(configSchema.parse({ types }).types).toEqual(types);
});

test.each([
  [{ types: { Share: 1 } }, "types.Share: must be a name of lower-case"],
  [{ types: { share: 11 } }, "types.share: "],
  [{ types: { impression: 1 } }, "cannot give a weight to impression"],
  [{ types: { rating: 0 } }, "rating a weight above 0"],
  [{ keys: [{ key: "0123456789abcdef", scope: "root" }] }, "keys[0].scope: "],
  [{ model: "oracle" }, "model: must be one of hybrid, popular"],
  [{ type: {} }, '"type"'],
])("%j is refused, naming the setting", (config, reason) => {
  expect(describeIssues(configSchema.safeParse(config).error)).toContain(reason);
});

test("a weak key is refused without being repeated", () => {
  const reason = describeIssues(configSchema.safeParse({ keys: [{ key: "hunter2", scope: "read" }] }).error);
  expect(reason).toMatch(/^keys\[0\]\.key: must be at least 16/);
  expect(reason).not.toContain("hunter2");
});
