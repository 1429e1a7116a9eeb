import * as fc from "fast-check";
import { Matrix } from "ml-matrix";
import { describe, expect, it } from "vitest";
import { ItemIndex } from "../state/item-index.ts";
import { HEAP_BYTES, Heap } from "./heap.ts";
import { highHeap } from "./high-heap.fixture.ts";

const heap = highHeap();
const { kernel } = heap;
const seeded = { seed: 1, numRuns: 100 };

// Small whole numbers are exact in single precision, so results can be compared for equality.
const whole = fc.integer({ min: -20, max: 20 });
const list = (length) => fc.array(whole, { minLength: length, maxLength: length });
const matrix = (rows, columns) => list(rows * columns).map((values) => Matrix.from1DArray(rows, columns, values));

function put(values) {
  const block = heap.allocate(values.length + 4);
  heap.f32.set(values, block);
  return block;
}

const floats = (block, length) => Array.from(heap.f32.subarray(block, block + length), (value) => value + 0);
const plain = (values) => values.map((value) => value + 0);

describe("the heap", () => {
  it("gives these tests blocks past 2 GiB", () => {
    for (const length of [0, 50, 5000]) expect(4 * put(Array(length).fill(0))).toBeGreaterThan(2 ** 31);
  });

  it("says when it is full, and keeps what it holds", () => {
    const full = new Heap();
    const block = full.allocate(4);
    full.f32[block] = 7;
    expect(() => {
      for (;;) full.resize(0, 2 ** 24, 2 ** 24);
    }).toThrow("outgrown their WebAssembly heap");
    expect(full.reach / HEAP_BYTES).toBeGreaterThan(0.95);
    for (const words of [2 ** 26, 2 ** 30]) expect(() => full.resize(block, 4, words)).toThrow("outgrown");
    expect(full.f32[block]).toBe(7);
  });

  it("never puts a large block in a hole that is a little too small", () => {
    const holed = new Heap();
    const take = (words: number) => holed.resize(0, words, words);
    const hole = take(2 ** 27);
    const next = take(2 ** 20);
    holed.release(hole);
    expect(next).toBeGreaterThan(hole);
    expect(take(2 ** 27 + 2 ** 10)).toBeGreaterThan(next);
  });

  it("lets no item in that a column has no room for", () => {
    const index = new ItemIndex(1);
    index.onGrow((capacity) => new Heap().resize(0, capacity * 2 ** 19, capacity * 2 ** 19));
    for (let key = 1; key < 256; key++) index.intern(key);
    for (const key of [256, 257]) expect(() => index.intern(key)).toThrow("outgrown");
    expect(index.size).toBe(256);
  });

  it("keeps a block's start and zeroes the rest when memory grows", () => {
    const block = heap.resize(put([1, 2, 3]), 2, 3_000_000);
    expect(floats(block, 4)).toEqual([1, 2, 0, 0]);
    expect(heap.f32[block + 2_999_999]).toBe(0);
    heap.release(block);
  });
});

describe("the kernel agrees with ml-matrix", () => {
  it("on scoring rows against a vector", async () => {
    const shapes = fc.tuple(fc.integer({ min: 1, max: 30 }), fc.constantFrom(16, 32, 64));
    const inputs = shapes.chain(([rows, length]) => fc.tuple(matrix(rows, length), list(length)));
    await fc.assert(
      fc.property(inputs, ([rows, x]) => {
        const [out, xAt, rowsAt] = [heap.allocate(rows.rows), put(x), put(rows.to1DArray())];
        kernel.dotRows(out, xAt, rowsAt, rows.rows, x.length);
        const expected = plain(rows.mmul(Matrix.columnVector(x)).to1DArray());
        expect(floats(out, rows.rows)).toEqual(expected);
        expect(kernel.dot(xAt, rowsAt, x.length) + 0).toBe(expected[0]);
      }),
      seeded,
    );
  });

  it("on products, with the left matrix as it is and transposed", async () => {
    const size = fc.integer({ min: 1, max: 12 });
    const inputs = fc.tuple(size, size).chain(([rows, inner]) => fc.tuple(matrix(rows, inner), matrix(inner, 16)));
    await fc.assert(
      fc.property(inputs, ([a, b]) => {
        const out = heap.allocate(16 * a.rows);
        const expected = plain(a.mmul(b).to1DArray());
        kernel.multiply16(out, put(a.to1DArray()), a.columns, 1, put(b.to1DArray()), a.rows, a.columns);
        expect(floats(out, 16 * a.rows)).toEqual(expected);
        kernel.multiply16(out, put(a.transpose().to1DArray()), 1, a.rows, put(b.to1DArray()), a.rows, a.columns);
        expect(floats(out, 16 * a.rows)).toEqual(expected);
      }),
      seeded,
    );
  });

  it("on mixing two vectors", async () => {
    await fc.assert(
      fc.property(matrix(1, 8), matrix(1, 8), whole, whole, (y, x, keep, scale) => {
        const block = put(y.to1DArray());
        kernel.mix(block, keep, put(x.to1DArray()), scale, 8);
        expect(floats(block, 8)).toEqual(plain(Matrix.mul(y, keep).add(Matrix.mul(x, scale)).to1DArray()));
      }),
      seeded,
    );
  });
});

describe("the kernel agrees with plain loops", () => {
  it("shortlists at least k values, and leaves out none as high as one that it lists", async () => {
    const values = fc.array(fc.oneof(whole, fc.float({ noNaN: true })), { maxLength: 400, size: "max" });
    await fc.assert(
      fc.property(values, fc.integer({ min: 1, max: 60 }), (scores, k) => {
        const out = heap.allocate(scores.length + 4);
        const listed = kernel.shortlist(out, put(scores), scores.length, k);
        const places = Array.from(heap.i32.subarray(out, out + listed));
        const lowest = Math.min(...places.map((place) => scores[place]));
        expect(listed).toBeGreaterThanOrEqual(Math.min(k, scores.length));
        expect(places).toEqual([...scores.keys()].filter((place) => scores[place] >= lowest));
      }),
      seeded,
    );
  });

  it("lists the values that reach a floor, by peaks that follow each change", async () => {
    const changes = fc.array(fc.tuple(fc.nat(255), whole), { maxLength: 60 });
    await fc.assert(
      fc.property(changes, fc.nat(256), whole, (updates, count, floor) => {
        const [out, values, peaks] = [256, 256, 4].map((words) => heap.allocate(words));
        for (const [place, value] of updates) {
          heap.f32[values + place] = value;
          kernel.updatePeak(peaks, values, place);
        }
        const all = floats(values, 256);
        expect(floats(peaks, 4)).toEqual([0, 64, 128, 192].map((from) => Math.max(...all.slice(from, from + 64))));
        const listed = kernel.atLeast(out, values, count, floor, peaks);
        const expected = [...all.keys()].filter((place) => place < count && all[place] >= floor);
        expect(Array.from(heap.i32.subarray(out, out + listed))).toEqual(expected);
      }),
      seeded,
    );
  });

  it("finds the k-th largest value", async () => {
    const values = fc.array(fc.oneof(whole, fc.float({ noNaN: true })), { minLength: 1, maxLength: 200 });
    await fc.assert(
      fc.property(values, fc.nat(), (scores, place) => {
        const k = place % scores.length;
        expect(kernel.kthLargest(put(scores), scores.length, k + 1) + 0).toBe(scores.toSorted((a, b) => b - a)[k] + 0);
      }),
      seeded,
    );
  });

  it("takes logarithms and exponentials of the columns that have a scale", async () => {
    await fc.assert(
      fc.property(fc.integer({ min: -20_000, max: 39_000 }), (thousandths) => {
        const power = Math.fround(thousandths / 1000);
        const size = Math.fround(Math.exp(power));
        const [logs, powers] = [put([9, 9, 9, 9, 9, size, -size, 0, 7]), put([power, -1000, 1000, 7])];
        kernel.logColumns(logs, 2, 5, 1, 2, 1, 0);
        kernel.expColumns(powers, 1, 4, 3, 1, 0, 0);
        const near = (value) => expect.closeTo(value, 4);
        expect(floats(logs + 3, 6)).toEqual([9, 9, near(Math.log1p(size)), near(-2 * Math.log1p(size)), 0, 7]);
        expect(heap.f32[powers] / size).toBeCloseTo(3, 4);
        expect(floats(powers + 1, 3)).toEqual([near(0), 1000, 7]);
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});
