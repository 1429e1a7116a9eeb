/** The mean, and two standard errors of it. */
export function estimate(values: readonly number[]): { mean: number; margin: number } {
  const { length } = values;
  const mean = values.reduce((sum, value) => sum + value, 0) / length;
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  return { mean, margin: 2 * Math.sqrt(squares / Math.max(1, length - 1) / length) };
}
