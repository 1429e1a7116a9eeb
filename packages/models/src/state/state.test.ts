import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Heap } from "../kernel/heap.ts";
import { ByteReader, ByteWriter } from "./bytes.ts";
import { ItemIndex, NO_ITEM } from "./item-index.ts";
import { keyOf, shardOf } from "./key.ts";
import { Legend } from "./legend.ts";
import { COUNT, entryAt, NeighbourTable } from "./neighbour-table.ts";
import { UserListTable } from "./user-list-table.ts";

const keys = Array.from({ length: 20_000 }, (_, k) => keyOf(`item-${k}`));

describe("keys", () => {
  it("are the first bytes of SHA-256, which stored data depends on", () => {
    // SHA-256("abc") starts ba7816bf 8f01cfea, and two bits of the last byte are fixed.
    expect(Buffer.from(Float64Array.of(keyOf("abc")).buffer).toString("hex")).toBe("ba7816bf8f01cfaa");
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

  it("read back as they were written, also after later writes", () => {
    const out = new ByteWriter();
    fc.assert(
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

describe("a row of neighbours", () => {
  function row(named = 0) {
    const index = new ItemIndex(1);
    const table = new NeighbourTable(index, new Heap(), 16);
    const item = index.intern(keyOf("row"));
    const add = (key) => table.add(0, item, index.intern(key), 1);
    const stored = () => {
      const out = new ByteWriter();
      const legend = new Legend();
      for (let k = 0; k < named; k++) legend.add(item);
      table.write(0, item, out, legend);
      const bytes = out.take();
      const [other, heap] = [new ItemIndex(1), new Heap()];
      const copy = new NeighbourTable(other, heap, 16);
      const items = legend.items.map((one) => other.intern(index.keys[one]));
      copy.read(0, 1, new ByteReader(bytes), items);
      const entries = Array.from({ length: copy.sizes[1] }, (_, k) => entryAt(copy.blocks[1], k));
      return new Map(entries.map((at) => [other.keys[heap.i32[at]], heap.f32[at + COUNT]]));
    };
    return { add, stored };
  }

  it.each([0, 65_534, 70_000])("counts exactly while it has room, with %i items in the legend", (named) => {
    const { add, stored } = row(named);
    for (const k of [0, 1, 0, 2, 0, 1]) add(keys[k]);
    expect([...stored()]).toEqual([
      [keys[0], 3],
      [keys[1], 2],
      [keys[2], 1],
    ]);
  });

  it("stays within its cap, and lets a newcomer overtake the favourites of the past", () => {
    const { add, stored } = row();
    for (let round = 0; round < 100; round++) for (let k = 0; k < 16; k++) add(keys[k]);
    for (let k = 100; k < 5000; k++) {
      add(keys[k]);
      if (k % 10 === 0) add(keys[50]);
    }
    const counts = stored();
    expect(counts.size).toBeLessThanOrEqual(16);
    expect(counts.get(keys[50])).toBe(Math.max(...counts.values()));
  });
});

describe("a list of users", () => {
  it("keeps the latest ids exactly, whatever they hold", () => {
    const id = fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom("a\nb", '",', "\\n"));
    fc.assert(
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
