import * as fc from "fast-check";
import { expect, test } from "vitest";
import { compileExpression } from "./expression.ts";

const name = fc.constantFrom("a", "b", "length", "constructor", "__proto__");
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 0, false, "", "text"),
    fc.array(tie("json"), { maxLength: 2 }),
    fc.dictionary(name, tie("json")),
    fc.dictionary(name, tie("json")),
  ),
}));

test("a plain path gives what the interpreter gives", async () => {
  const property = fc.property(
    json,
    fc.array(name, { minLength: 1, maxLength: 3 }),
    fc.boolean(),
    async (value, names, fromLine) => {
      const path = [...(fromLine ? ["$line"] : []), ...names].join(".");
      const parsed = JSON.parse(JSON.stringify(value));
      const scope = { message: fromLine ? {} : parsed, line: parsed, key: undefined };
      // The space keeps it from being taken for a plain path.
      const [quick, interpreted] = [path, ` ${path}`].map((text) => compileExpression(text, "test")(scope));
      expect(JSON.stringify(await quick)).toBe(JSON.stringify(await interpreted));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 2000 });
});

test("regular expressions keep their flags, and find every match", async () => {
  const expression = compileExpression('$replace(sku, /x-/i, "")', "test");
  expect(await expression({ message: { sku: "X-1x-2" }, key: undefined })).toBe("12");
});
