import { at, rowAt, total, totals } from "./memory";

/** Lengths are multiples of 4. */
export function dot(x: u32, y: u32, length: u32): f32 {
  let sum = f32x4.splat(0);
  for (let k: u32 = 0; k < length; k += 4) sum = f32x4.add(sum, f32x4.mul(v128.load(at(x + k)), v128.load(at(y + k))));
  return total(sum);
}

/** y = keep·y + scale·x */
export function mix(y: u32, keep: f32, x: u32, scale: f32, length: u32): void {
  const a = f32x4.splat(keep);
  const b = f32x4.splat(scale);
  for (let k: u32 = 0; k < length; k += 4) {
    v128.store(at(y + k), f32x4.add(f32x4.mul(a, v128.load(at(y + k))), f32x4.mul(b, v128.load(at(x + k)))));
  }
}

/** x · each of four rows, to the last bit as `dot` gives it. */
function dotFour(x: u32, a: usize, b: usize, c: usize, d: usize, length: u32): v128 {
  let s0 = f32x4.splat(0);
  let s1 = s0;
  let s2 = s0;
  let s3 = s0;
  for (let k: usize = 0, p = at(x), end = at(length); k < end; k += 16) {
    const lanes = v128.load(p + k);
    s0 = f32x4.add(s0, f32x4.mul(lanes, v128.load(a + k)));
    s1 = f32x4.add(s1, f32x4.mul(lanes, v128.load(b + k)));
    s2 = f32x4.add(s2, f32x4.mul(lanes, v128.load(c + k)));
    s3 = f32x4.add(s3, f32x4.mul(lanes, v128.load(d + k)));
  }
  return totals(s0, s1, s2, s3);
}

/** out[r] = x · rows[r]. */
export function dotRows(out: u32, x: u32, rows: u32, count: u32, length: u32): void {
  const step = at(length);
  let r: u32 = 0;
  for (let p = at(rows); r + 4 <= count; r += 4, p += 4 * step) {
    v128.store(at(out + r), dotFour(x, p, p + step, p + 2 * step, p + 3 * step, length));
  }
  for (; r < count; r++) store<f32>(at(out + r), dot(x, rows + r * length, length));
}

/** out[k] = x · the row at rows + stride · list[k]. */
export function dotListed(out: u32, x: u32, rows: u32, stride: u32, list: u32, listed: u32, length: u32): void {
  let k: u32 = 0;
  for (; k + 4 <= listed; k += 4) {
    const a = rowAt(rows, stride, list, k);
    const b = rowAt(rows, stride, list, k + 1);
    const c = rowAt(rows, stride, list, k + 2);
    const d = rowAt(rows, stride, list, k + 3);
    v128.store(at(out + k), dotFour(x, a, b, c, d, length));
  }
  for (; k < listed; k++) store<f32>(at(out + k), dot(x, rows + stride * load<u32>(at(list + k)), length));
}

/** out (rows × 16) = a (rows × inner) · b (inner × 16). The two steps walk `a`, so it may be read transposed. */
export function multiply16(out: u32, a: u32, rowStep: u32, innerStep: u32, b: u32, rows: u32, inner: u32): void {
  for (let r: u32 = 0; r < rows; r++) {
    let s0 = f32x4.splat(0);
    let s1 = s0;
    let s2 = s0;
    let s3 = s0;
    for (let k: u32 = 0; k < inner; k++) {
      const factor = v128.load32_splat(at(a + r * rowStep + k * innerStep));
      const p = at(b + 16 * k);
      s0 = f32x4.add(s0, f32x4.mul(factor, v128.load(p)));
      s1 = f32x4.add(s1, f32x4.mul(factor, v128.load(p, 16)));
      s2 = f32x4.add(s2, f32x4.mul(factor, v128.load(p, 32)));
      s3 = f32x4.add(s3, f32x4.mul(factor, v128.load(p, 48)));
    }
    const p = at(out + 16 * r);
    v128.store(p, s0);
    v128.store(p, s1, 16);
    v128.store(p, s2, 32);
    v128.store(p, s3, 48);
  }
}

/** x = max(x, 0) */
export function rectify(x: u32, length: u32): void {
  const zero = f32x4.splat(0);
  for (let k: u32 = 0; k < length; k += 4) v128.store(at(x + k), f32x4.pmax(v128.load(at(x + k)), zero));
}
