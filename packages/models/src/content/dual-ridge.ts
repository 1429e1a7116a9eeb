import { CholeskyDecomposition, Matrix } from "ml-matrix";
import { Overlaps } from "./overlaps.ts";
import type { Profile } from "./terms.ts";

/**
 * The w that minimizes Σ (y - x·w)² + penalty |w|² is Xᵀa, and this gives a = (X Xᵀ + penalty I)⁻¹ y. The system has a
 * row for each observation, however many terms there are.
 */
export function dualRidge(rows: readonly Profile[], targets: readonly number[], penalty: number): number[] {
  if (rows.length === 0) return [];
  const system = new Matrix(rows.length, rows.length);
  const overlaps = new Overlaps(rows);
  for (let a = 0; a < rows.length; a++) {
    const products = overlaps.with(rows[a]);
    for (let b = 0; b <= a; b++) {
      const value = products[b] + (a === b ? penalty : 0);
      system.set(a, b, value).set(b, a, value);
    }
  }
  return new CholeskyDecomposition(system).solve(Matrix.columnVector(targets)).getColumn(0);
}
