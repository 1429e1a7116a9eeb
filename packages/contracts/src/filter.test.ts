import * as fc from "fast-check";
import { expect, test } from "vitest";
import { describeIssues } from "./errors.ts";
import { itemFilterSchema, userFilterSchema } from "./filter.ts";

const attributes = { price: 40, brand: "Øst", "screen size": 6, sizes: [41, 42], sale: true, cost: "9.5", blank: "" };
const boot = {
  itemId: "007",
  title: "Hiking boot",
  categories: ["shoes", "outdoor"],
  tags: ["sale"],
  attributes: { ...attributes, added: "2026-05-01", notes: "x", index: 1, order: -2 },
};
const passes = (text, record = boot) => itemFilterSchema.parse(text).test(record);

test.each([
  'category == "shoes" and price < 50',
  "category = 'outdoor' AND NOT price >= 50",
  '"sale" in tags && !("new" in tags)',
  '"new" not in tags',
  'tags contains "sale" and title contains "boot"',
  'brand in ["a", "Øst"] and brand not in ("a", "b") and tag in ("sale")',
  'category != "hats"',
  'attributes.price === 40 and attributes["screen size"] <= 6',
  "50 > price and sizes > 41 and 42 in sizes",
  "sale and not missing and sale == true and available",
  "missing == null and price != null and missing != 1",
  "cost < 10 and price == '40'",
  'added >= "2026-01-01"',
  "price > 99 and sale or order == -2",
  'brand == "\\u00d8st"',
  "notes == 'x' and index == 1",
  "constructor == null and attributes['__proto__'] == null",
])("%s passes", (text) => {
  expect([passes(text), passes(`not (${text})`)]).toEqual([true, false]);
});

test.each([
  'category == "sho"',
  '"sal" in tags',
  "missing < 1",
  "blank < 1",
  "brand > 1",
  "itemId == 7",
  "brand in []",
])("%s does not pass", (text) => expect(passes(text)).toBe(false));

test.each([
  ["price <", "expected expression after <, at character 8"],
  ["category == shoes", "expected a number, true, false or text in quotes, at character 13"],
  ['sale and brand == "a', 'unclosed quote after "a", at character 21'],
  ["sale price < 5", "expected an operator, such as ==, in, and, or, at character 6"],
  ["sale or price + 1", "+ is not an operator of filters, at character 9"],
  ["1 < price < 5", "expected a field"],
  ["process.exit(1)", "expected a comparison"],
  ["a.b == 1", "expected a field"],
  ['brand == "\\xd8st"', "write the character itself"],
  [`${"(".repeat(4000)}a${")".repeat(4000)}`, "nests more than 16 deep, at character 18"],
  [`${"!".repeat(8000)}a`, "nests more than 16 deep"],
  [Array(65).fill("a").join(" or "), "more than 64 comparisons"],
  ["a".repeat(8193), "must be at most 8192 characters"],
])("bad filter %# is refused with its cause", (text, cause) => {
  expect(describeIssues(itemFilterSchema.safeParse(text).error)).toContain(cause);
});

test("blank text is no filter", () => {
  expect(itemFilterSchema.parse(" ")).toBeUndefined();
});

test("users are filtered by their id and attributes", () => {
  const { test: holds } = userFilterSchema.parse('title == "Dr" and userId != "bo"');
  expect(["ali", "bo"].map((userId) => holds({ userId, attributes: { title: "Dr" } }))).toEqual([true, false]);
});

test("a random condition means what the same one means in JavaScript", async () => {
  const ORDERS = { "<": (a, b) => a < b, ">=": (a, b) => a >= b, "==": (a, b) => a === b, "!=": (a, b) => a !== b };
  const number = fc.integer({ min: -2, max: 2 });
  // `binds` is how tightly the text holds together, so that only needed brackets are written.
  const within = (part, binds) => (part.binds < binds ? `(${part.text})` : part.text);
  const leaf = fc
    .tuple(fc.constantFrom("a", "b"), fc.constantFrom(...Object.keys(ORDERS)), number)
    .map(([name, op, bound]) => ({
      text: `${name} ${op} ${bound}`,
      binds: 4,
      holds: (v) => ORDERS[op](v[name], bound),
    }));
  const { condition } = fc.letrec((tie) => {
    const joined = (spellings, binds, join) =>
      fc.tuple(tie("condition"), fc.constantFrom(...spellings), tie("condition")).map(([a, word, b]) => ({
        text: `${within(a, binds)} ${word} ${within(b, binds)}`,
        binds,
        holds: (v) => join(a.holds(v), b.holds(v)),
      }));
    const negated = fc
      .tuple(fc.constantFrom("not ", "!"), tie("condition"))
      .map(([word, a]) => ({ text: word + within(a, 3), binds: 3, holds: (v) => !a.holds(v) }));
    const either = joined(["or", "||", "OR"], 1, (a, b) => a || b);
    const both = joined(["and", "&&", "AND"], 2, (a, b) => a && b);
    return { condition: fc.oneof({ maxDepth: 5 }, leaf, negated, either, both) };
  });
  await fc.assert(
    fc.property(condition, fc.record({ a: number, b: number }), ({ text, holds }, values) => {
      expect(passes(text, { itemId: "i", attributes: values })).toBe(holds(values));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("any text in quotes stays text", async () => {
  await fc.assert(
    fc.property(fc.string({ unit: "grapheme" }), fc.string(), (name, value) => {
      const text = `attributes[${JSON.stringify(name)}] == ${JSON.stringify(value)}`;
      expect([value, `${value}x`].map((held) => passes(text, { attributes: { [name]: held } }))).toEqual([true, false]);
    }),
    { seed: 2, numRuns: 300 },
  );
});

test("any run of tokens is either a filter or refused with a position", async () => {
  const tokens = `a tags attributes this null 1 . - "x" ' ( ) [ ] , ; ? : ! not and or in == < + \\`.split(" ");
  await fc.assert(
    fc.property(fc.array(fc.constantFrom(...tokens), { minLength: 1 }), fc.constantFrom("", " "), (run, gap) => {
      const { data, error } = itemFilterSchema.safeParse(run.join(gap));
      if (error) expect(describeIssues(error)).toMatch(/, at character \d+$/);
      else expect(data.test(boot)).toBeTypeOf("boolean");
    }),
    { seed: 3, numRuns: 5000 },
  );
});
