import fc from "fast-check";
import { Matrix, solve } from "ml-matrix";
import { expect, test } from "vitest";
import { Ridge } from "./ridge.ts";

const number = fc.integer({ min: -300, max: 300 }).map((n) => n / 100);
const observation = fc.record({ x: fc.array(number, { minLength: 5, maxLength: 5 }), y: number });

test("observations added one by one give the batch least-squares solution", () => {
  const property = fc.property(fc.array(observation), fc.integer({ min: 1, max: 9 }), (observations, penalty) => {
    const ridge = new Ridge(5);
    for (const { x, y } of observations) ridge.add(Float64Array.from(x), y);
    // The penalty is five more observations, each of one weight being 0.
    const design = new Matrix([...observations.map(({ x }) => x), ...Matrix.eye(5, 5, Math.sqrt(penalty)).to2DArray()]);
    const targets = Matrix.columnVector([...observations.map(({ y }) => y), 0, 0, 0, 0, 0]);
    const batch = solve(design, targets, true).getColumn(0);
    expect(ridge.solve(penalty).weights).toEqual(batch.map((weight) => expect.closeTo(weight, 8)));
  });
  fc.assert(property, { seed: 1 });
});
