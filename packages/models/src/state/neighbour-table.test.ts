import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { highHeap } from "../kernel/high-heap.fixture.ts";
import { ByteReader, ByteWriter } from "./bytes.ts";
import { ItemIndex } from "./item-index.ts";
import { keyOf } from "./key.ts";
import { Legend } from "./legend.ts";
import { NeighbourTable } from "./neighbour-table.ts";

const [SHARDS, ITEMS, ROWS, CAP] = [3, 60, 3, 20];
const seeded = { seed: 1, numRuns: 60 };
const heap = highHeap();
const { kernel } = heap;

function put(values, view = "f32") {
  const block = heap.allocate(values.length + 4);
  heap[view].set(values, block);
  return block;
}

function open(kind, items = ITEMS) {
  const index = new ItemIndex(SHARDS);
  const table = new NeighbourTable(index, heap, { cap: CAP, ...kind });
  for (let k = 1; k < items; k++) index.intern(keyOf(`item-${k}`));
  const shardFor = (shard, row) => (kind.shared ? shard : index.owners[row]);
  const add = (shard, pairs) => {
    const [rows, neighbours, counts] = [0, 1, 2].map((place) => pairs.map((pair) => pair[place]));
    table.add(shard, put(rows, "i32"), put(neighbours, "i32"), put(counts), pairs.length);
  };
  return { table, shardFor, add };
}

/** The counts and weights in all rows of an item, by neighbour, as a list sums them. */
function summed(table, row, items = ITEMS) {
  const [sums, list] = [8 * items, items + 1].map((words) => heap.allocate(words));
  const end = kernel.spreadRows(table.descriptor, put([row], "i32"), put([1, 0, 0, 1]), 1, sums, 0, list);
  const met = [...heap.i32.subarray(list, end)].filter(Boolean);
  expect(new Set(met).size).toBe(met.length);
  return new Map(met.map((item) => [item, [heap.f32[sums + 8 * item], heap.f32[sums + 8 * item + 3]]]));
}

class PlainRow {
  mass = 0;
  entries = [];

  add(item, count) {
    if (!this.entries.some((entry) => entry.item === item)) {
      if (this.entries.length === CAP) {
        // The sort is stable, so the later among equals are kept.
        const kept = this.entries.toSorted((a, b) => a.count - b.count).slice(-0.75 * CAP);
        this.entries = this.entries.filter((entry) => kept.includes(entry));
        for (const entry of kept) entry.count = Math.fround(entry.count * Math.fround(0.995));
      }
      this.entries.push({ item, count: 0, weight: 0 });
    }
    const entry = this.entries.find((each) => each.item === item);
    entry.count = Math.fround(entry.count + count);
    this.mass += count;
  }
}

function plainRegress(rows, inputs, context, chosen, prior) {
  const errors = new Array(ITEMS).fill(0);
  for (const [k, { entries }] of rows.entries())
    for (const { item, weight } of entries) errors[item] -= inputs[k] * weight;
  for (const item of context) errors[item] = 0;
  errors[chosen] += 1;
  const reach = rows.reduce((sum, { mass }, k) => sum + (mass > 0 ? inputs[k] ** 2 / (mass + prior) : 0), 0);
  for (const [k, { entries, mass }] of rows.entries()) {
    for (const entry of entries) entry.weight += (inputs[k] / (mass + prior) / Math.max(1, reach)) * errors[entry.item];
  }
}

const pair = fc.tuple(
  fc.integer({ min: 1, max: ROWS }),
  fc.integer({ min: 1, max: ITEMS - 1 }),
  fc.integer({ min: 1, max: 3 }),
);
const batch = fc.tuple(fc.nat(SHARDS - 1), fc.array(pair, { minLength: 1, maxLength: 40, size: "max" }));
const batches = fc.array(batch, { maxLength: 20, size: "max" });

describe.each([
  { shared: true, weighted: true },
  { shared: false, weighted: false },
])("neighbours, %o", (kind) => {
  /** Gives the table, and what its rows should sum to. */
  function teach(lessons) {
    const { table, shardFor, add } = open(kind);
    const plain = Array.from({ length: ROWS + 1 }, () => Array.from({ length: SHARDS }, () => new PlainRow()));
    const errors = heap.allocate(ITEMS);
    for (const [wanted, given] of lessons) {
      const shard = shardFor(wanted, given[0][0]);
      const pairs = given.filter(([row]) => shardFor(shard, row) === shard);
      add(shard, pairs);
      for (const [row, item, count] of pairs) plain[row][shard].add(item, count);
      if (!kind.weighted) continue;
      const context = [...new Set(pairs.map(([row]) => row))];
      const inputs = context.map((row) => 2 * row);
      kernel.regress(
        table.descriptor,
        shard,
        put(context, "i32"),
        put(inputs),
        context.length,
        pairs[0][1],
        1,
        2,
        errors,
      );
      const rows = context.map((row) => plain[row][shard]);
      plainRegress(rows, inputs, context, pairs[0][1], 2);
    }
    expect(heap.f32.subarray(errors, errors + ITEMS).some(Boolean)).toBe(false);
    const expected = (row, without) => {
      const sums = new Map();
      for (const { item, count, weight } of plain[row].flatMap(({ entries }, shard) =>
        shard === without ? [] : entries,
      )) {
        const [counts, weights] = sums.get(item) ?? [0, 0];
        sums.set(item, [counts + count, weights + weight]);
      }
      return new Map([...sums].map(([item, both]) => [item, both.map((sum) => expect.closeTo(sum, 3))]));
    };
    return { table, shardFor, expected };
  }

  it("are counted, pruned and weighted as in plain lists", async () => {
    const property = fc.property(batches, (lessons) => {
      const { table, expected } = teach(lessons);
      for (let row = 1; row <= ROWS; row++) expect(summed(table, row)).toEqual(expected(row));
    });
    await fc.assert(property, seeded);
  });

  it.each([0, 32_766, 70_000, 4_190_000])(
    "replace a replica's rows exactly, with %i items in the legend",
    async (named) => {
      const legend = new Legend();
      for (let k = 0; k < named; k++) legend.add(0);
      const { table: copy } = open(kind);
      const out = new ByteWriter();
      const property = fc.property(batches, (lessons) => {
        const { table, shardFor } = teach(lessons);
        for (const shard of [2, 0, 1].map((wanted) => shardFor(wanted, 1))) {
          table.write(shard, 1, out, legend);
          const input = new ByteReader(out.take());
          copy.read(shard, 1, input, legend.items);
          expect(input.at).toBe(input.view.byteLength);
        }
        expect(summed(copy, 1)).toEqual(summed(table, 1));
      });
      await fc.assert(property, { ...seeded, numRuns: 20 });
    },
  );

  it("are erased for one shard, and stay for the others", async () => {
    const property = fc.property(batches, fc.nat(SHARDS - 1), (lessons, shard) => {
      const { table, expected } = teach(lessons);
      table.erase(shard, 1);
      expect(summed(table, 1)).toEqual(expected(1, shard));
    });
    await fc.assert(property, seeded);
  });

  it("give one by one what they give together", async () => {
    const property = fc.property(batches, (lessons) => {
      const { table } = teach(lessons);
      const [rows, scales] = [put([1, 2], "i32"), put([1, 2, 3, 4, 5, 6, 7, 8])];
      const [together, singly, list] = [8 * ITEMS, 8 * ITEMS, ITEMS + 1].map((words) => heap.allocate(words));
      kernel.spreadRows(table.descriptor, rows, scales, 2, together, 0, list);
      for (const k of [0, 1]) {
        for (let item = 1; item < ITEMS; item++) kernel.spreadEntry(table.descriptor, rows, scales, k, item, singly, 0);
      }
      const firstHalves = (sums) => heap.f32.slice(sums, sums + 8 * ITEMS).filter((_, k) => k % 8 < 4);
      expect(firstHalves(singly)).toEqual(firstHalves(together));
    });
    await fc.assert(property, seeded);
  });

  it("stay within the cap, and let a newcomer overtake the favourites of the past", () => {
    const { table, shardFor, add } = open(kind, 5000);
    const meet = (item) => add(shardFor(0, 1), [[1, item, 1]]);
    for (let round = 0; round < 100; round++) for (let item = 1; item <= CAP; item++) meet(item);
    for (let item = 100; item < 5000; item++) for (const met of item % 10 ? [item] : [item, 50]) meet(met);
    const counts = new Map([...summed(table, 1, 5000)].map(([item, [count]]) => [item, count]));
    expect(counts.size).toBeLessThanOrEqual(CAP);
    expect(counts.get(50)).toBe(Math.max(...counts.values()));
  });
});

it("sums list each item once, are weighed by their lanes, and are forgotten again", () => {
  const { table, add } = open({ shared: true, weighted: false });
  add(0, [[1, 7, 2]]);
  add(2, [[1, 9, 3]]);
  const [sums, items, out] = [8 * ITEMS, ITEMS, ITEMS].map((words) => heap.allocate(words));
  const spread = (half, end) =>
    kernel.spreadRows(table.descriptor, put([1], "i32"), put([1, 2, 3, 4]), 1, sums, half, end);
  const listed = spread(1, spread(0, items)) - items;
  expect([...heap.i32.subarray(items, items + listed)]).toEqual([7, 0, 9]);
  kernel.weigh(out, items, listed, sums, put([1, 2, 3, 4, 5, 6, 7, 0]), put(new Array(ITEMS).fill(0.5)));
  expect([...heap.f32.subarray(out, out + listed)]).toEqual([2 * 26, 0, 3 * 26]);
  kernel.takeLane(out, items, listed, sums, 6);
  expect([...heap.f32.subarray(out, out + listed)]).toEqual([2 * 3, 0, 3 * 3]);
  kernel.forget(items, listed, sums);
  expect(heap.f32.subarray(sums, sums + 8 * ITEMS).some(Boolean)).toBe(false);
});
