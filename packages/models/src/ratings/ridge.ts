import { CholeskyDecomposition, Matrix } from "ml-matrix";

/** Ridge regression, one observation at a time: w minimizes Σ (y - x·w)² + penalty |w|². */
export class Ridge {
  /** The lower triangle of Σ x xᵀ, and Σ y x. */
  readonly #gram: Float64Array;
  readonly #moments: Float64Array;

  constructor(private readonly length: number) {
    this.#gram = new Float64Array(length * length);
    this.#moments = new Float64Array(length);
  }

  add(x: Float64Array, y: number): void {
    const { length } = this;
    const gram = this.#gram;
    for (let a = 0; a < length; a++) {
      const xa = x[a];
      this.#moments[a] += y * xa;
      for (let b = 0, row = a * length; b <= a; b++) gram[row + b] += xa * x[b];
    }
  }

  /** `precisions` is the diagonal of the system: the larger, the surer is that weight. */
  solve(penalty: number): { weights: number[]; precisions: number[] } {
    const { length } = this;
    const system = Matrix.eye(length, length, penalty);
    for (let a = 0; a < length; a++) {
      for (let b = 0; b <= a; b++) {
        const value = system.get(a, b) + this.#gram[a * length + b];
        system.set(a, b, value).set(b, a, value);
      }
    }
    const weights = new CholeskyDecomposition(system).solve(Matrix.columnVector(this.#moments)).getColumn(0);
    return { weights, precisions: system.diag() };
  }
}
