import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ByteReader, ByteWriter } from "./bytes.ts";
import { ItemIndex, NO_ITEM } from "./item-index.ts";
import { keyOf, keyUnder, shardOf } from "./key.ts";
import { UserListTable } from "./user-list-table.ts";

const keys = Array.from({ length: 20_000 }, (_, k) => keyOf(`item-${k}`));

describe("keys", () => {
  it("are the first bytes of SHA-256, which stored data depends on", () => {
    // SHA-256("abc") starts ba7816bf 8f01cfea, and two bits of the last byte are fixed.
    expect(Buffer.from(Float64Array.of(keyOf("abc")).buffer).toString("hex")).toBe("ba7816bf8f01cfaa");
  });

  it("of numbers under a key are distinct, finite and even, however alike the numbers are", () => {
    const numbers = Array.from({ length: 30_000 }, (_, k) => k / 4);
    const derived = keys.slice(0, 3).flatMap((key) => numbers.map((number) => keyUnder(key, number)));
    expect(new Set(derived).size).toBe(derived.length);
    expect(derived.every((key) => Number.isFinite(key) && key !== 0)).toBe(true);
    expect(derived.filter((key) => shardOf(key, 3) === 0).length / derived.length).toBeCloseTo(1 / 3, 2);
  });

  it("spread evenly over the shards", () => {
    for (const shard of [0, 1, 2]) {
      const share = keys.filter((key) => shardOf(key, 3) === shard).length / keys.length;
      expect(Math.abs(share - 1 / 3)).toBeLessThan(0.015);
    }
  });
});

describe("the item index", () => {
  it("keeps each item's index as it grows, and creates nothing when asked for an unknown one", () => {
    const index = new ItemIndex(4);
    const items = keys.map((key) => index.intern(key));
    expect(keys.map((key) => index.find(key))).toEqual(items);
    expect(index.find(keyOf("unknown"))).toBe(NO_ITEM);
    expect(index.size).toBe(keys.length + 1);
  });
});

describe("bytes", () => {
  const value = fc.oneof(
    fc.tuple(fc.constant("count"), fc.nat()),
    fc.tuple(fc.constant("f32"), fc.float()),
    fc.tuple(fc.constant("f64"), fc.double()),
    fc.tuple(fc.constant("text"), fc.string({ unit: "binary", maxLength: 9000, size: "max" })),
  );

  it("read back as they were written, also after later writes", async () => {
    const out = new ByteWriter();
    await fc.assert(
      fc.property(fc.array(fc.array(value)), (records) => {
        const taken = records.map((values) => {
          for (const [kind, written] of values) out[kind](written);
          return out.take();
        });
        records.forEach((values, k) => {
          const input = new ByteReader(taken[k]);
          expect(values.map(([kind]) => [kind, input[kind]()])).toEqual(values);
          expect(input.more).toBe(false);
        });
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});

describe("a list of users", () => {
  it("keeps the latest ids exactly, whatever they hold", async () => {
    const id = fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom("a\nb", '",', "\\n"));
    await fc.assert(
      fc.property(fc.array(id, { maxLength: 30 }), (userIds) => {
        const [table, copy] = [1, 2].map(() => new UserListTable(new ItemIndex(1), 4));
        for (const userId of userIds) table.add(0, 1, userId);
        const out = new ByteWriter();
        table.write(0, 1, out);
        copy.read(0, 1, new ByteReader(out.take()));
        copy.add(0, 1, "last");
        expect(copy.users(1)).toEqual([...userIds, "last"].slice(-4));
        const rest = [...copy.users(1)];
        copy.remove(0, 1, rest.shift());
        copy.remove(0, 1, "las");
        expect(copy.users(1)).toEqual(rest);
      }),
      { seed: 1 },
    );
  });
});
