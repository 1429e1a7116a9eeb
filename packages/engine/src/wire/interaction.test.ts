import { ByteReader, ByteWriter } from "@eddy/models";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { blankInteraction, readInteraction, writeInteraction } from "./interaction.ts";

const number = fc.oneof(fc.double({ noNaN: true }), fc.integer({ min: -9, max: 9 }));
const time = fc.oneof(number, fc.integer({ min: 0, max: 2 ** 49 }), fc.constantFrom(2 ** 48 - 1, 2 ** 48, 1.5));
const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined });

const interaction = fc.record(
  {
    itemId: fc.string({ unit: "grapheme" }),
    itemKey: number,
    identity: number,
    type: fc.constantFrom("view", "rating", "impression", "wishlist"),
    strength: fc
      .oneof(
        fc.float({ noNaN: true }),
        fc.integer({ min: -30, max: 300 }).map((twentieths) => twentieths / 20),
      )
      .map(Math.fround),
    time: time.map((value) => value + 0),
    dated: fc.boolean(),
    moment: fc.oneof(
      time.map((value) => value + 0),
      fc.constant(Number.NaN),
    ),
    value: optional(number),
    revenue: optional(number),
    id: optional(fc.string()),
    recommendationId: optional(fc.string()),
    generation: fc.nat(300),
  },
  { noNullPrototype: true },
);

test("an interaction is read back exactly, whether or not its numbers have a short form, and leaves nothing to the next", async () => {
  const property = fc.property(fc.array(interaction), (interactions) => {
    const out = new ByteWriter();
    for (const one of interactions) writeInteraction(out, one);
    const input = new ByteReader(out.take());
    const reused = blankInteraction();
    expect(interactions.map(() => ({ ...readInteraction(input, true, reused) }))).toEqual(interactions);
    expect(input.more).toBe(false);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
