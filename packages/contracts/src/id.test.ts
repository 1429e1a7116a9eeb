import * as fc from "fast-check";
import { expect, test } from "vitest";
import { idSchema } from "./id.ts";

test("any text of up to 256 characters is kept exactly", async () => {
  const text = fc.string({ unit: "binary", minLength: 1, maxLength: 256, size: "max" });
  await fc.assert(
    fc.property(text, (id) => idSchema.parse(id) === id),
    { seed: 1 },
  );
});

test("a whole number means its digits", async () => {
  await fc.assert(
    fc.property(fc.maxSafeInteger(), (id) => idSchema.parse(id) === BigInt(id).toString()),
    { seed: 1 },
  );
});

test.each(["a", "😀"])("the limit counts %s as one character", (character) => {
  expect(idSchema.safeParse(character.repeat(256)).success).toBe(true);
  expect(idSchema.safeParse(character.repeat(257)).error?.issues[0].message).toMatch(/at most 256/);
});

test.each([
  [undefined, /is required/],
  [null, /is required/],
  ["", /empty/],
  [1.5, /whole number/],
  [true, /text or a whole number/],
  [2 ** 53, /too large to be exact/],
  ["a\ud83d", /surrogate/],
])("%j is refused, with the cause", (id, cause) => {
  expect(idSchema.safeParse(id).error?.issues).toMatchObject([{ message: expect.stringMatching(cause) }]);
});
