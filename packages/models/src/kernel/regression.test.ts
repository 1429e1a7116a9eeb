import * as fc from "fast-check";
import { Matrix, solve } from "ml-matrix";
import { expect, test } from "vitest";
import { Heap } from "./heap.ts";

const [LENGTH, STRIDE, ROWS] = [8, 12, 9];
const heap = new Heap();
const { kernel } = heap;

// Small whole numbers are exact in single precision.
const list = (length) => fc.array(fc.integer({ min: -4, max: 4 }), { minLength: length, maxLength: length });
const table = list(ROWS * STRIDE).map((values) => Matrix.from1DArray(ROWS, STRIDE, values));
const chosen = fc.uniqueArray(fc.nat(ROWS - 1), { minLength: 1 });
const columns = [...Array(LENGTH).keys()];

function put(values, view = "f32") {
  const block = heap.allocate(values.length);
  heap[view].set(values, block);
  return block;
}

const get = (block, length) => [...heap.f32.subarray(block, block + length)];

test("the sums of listed rows solve a ridge regression as a matrix library does", async () => {
  const property = fc.property(table, chosen, list(ROWS), fc.integer({ min: 1, max: 9 }), (rows, picks, y, penalty) => {
    const listed = [put(rows.to1DArray()), STRIDE, put(picks, "i32"), picks.length, LENGTH];
    const [weights, system] = [heap.allocate(LENGTH), heap.allocate(LENGTH * LENGTH)];
    kernel.sumListed(weights, put(y), ...listed);
    kernel.gramListed(system, ...listed);
    for (const k of columns) heap.f32[system + k * LENGTH + k] += penalty;
    kernel.solveDefinite(weights, system, LENGTH);

    const x = rows.selection(picks, columns);
    const gram = x
      .transpose()
      .mmul(x)
      .add(Matrix.eye(LENGTH, LENGTH, penalty));
    const batch = solve(gram, x.transpose().mmul(Matrix.columnVector(y.slice(0, picks.length)))).getColumn(0);
    expect(get(weights, LENGTH)).toEqual(batch.map((weight) => expect.closeTo(weight, 4)));
  });
  await fc.assert(property, { seed: 1 });
});

test("a step changes the listed rows as its formula says, and nothing else", async () => {
  const property = fc.property(
    table,
    chosen,
    list(3 * ROWS),
    list(LENGTH),
    list(LENGTH),
    (rows, picks, steps, direction, damping) => {
      const block = put(rows.to1DArray());
      kernel.stepListed(
        put(steps),
        put(direction),
        put(damping),
        block,
        STRIDE,
        put(picks, "i32"),
        picks.length,
        LENGTH,
      );
      const expected = rows.clone();
      picks.forEach((row, k) => {
        const [gain, decay, rate] = steps.slice(3 * k);
        for (const c of columns)
          expected.set(row, c, gain * direction[c] + (1 - decay - rate * damping[c]) * rows.get(row, c));
      });
      expect(get(block, ROWS * STRIDE)).toEqual(expected.to1DArray().map((value) => expect.closeTo(value)));
    },
  );
  await fc.assert(property, { seed: 1 });
});
