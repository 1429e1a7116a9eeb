const STEPS = 256;
const LOGS = Float64Array.from({ length: STEPS + 1 }, (_, step) => Math.log(1 + step / STEPS));
const float = new Float32Array(1);
const bits = new Int32Array(float.buffer);

/**
 * sign(x) · log(1 + |x|), to within 3e-6, from the exponent and a table of the mantissa. A list takes about 2,000 of
 * them as features, and `Math.log` would be a quarter of its cost.
 */
export function quickLog(value: number): number {
  float[0] = 1 + Math.abs(value);
  const word = bits[0];
  const step = (word >> 15) & (STEPS - 1);
  const log = ((word >> 23) - 127) * Math.LN2 + LOGS[step] + ((LOGS[step + 1] - LOGS[step]) * (word & 0x7fff)) / 0x8000;
  return value < 0 ? -log : log;
}
