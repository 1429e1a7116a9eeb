import { EigenvalueDecomposition, Matrix } from "ml-matrix";

export interface Projection {
  points: [x: number, y: number][];
  /** The share of the variance that the two axes hold. */
  explained: number;
}

/** The first two principal components of the vectors' directions. No vector may be 0. */
export function project(vectors: readonly Float32Array[]): Projection {
  if (vectors.length === 0) return { points: [], explained: 0 };
  const unit = (vector: Float32Array): number[] => {
    const norm = Math.hypot(...vector);
    return Array.from(vector, (value) => value / norm);
  };
  const data = new Matrix(vectors.map(unit)).center("column");
  const scatter = data.transpose().mmul(data);
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(scatter, { assumeSymmetric: true });
  // Eigenvalues come in rising order.
  const largest = [scatter.rows - 1, scatter.rows - 2];
  const total = scatter.trace();
  return {
    points: data.mmul(eigenvectorMatrix.subMatrixColumn(largest)).to2DArray() as Projection["points"],
    explained: total > 0 ? Math.min(1, (realEigenvalues[largest[0]] + realEigenvalues[largest[1]]) / total) : 0,
  };
}
