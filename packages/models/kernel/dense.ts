import { at, total } from "./memory";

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

/** out[r] = x · rows[r]. The length is a multiple of 16. */
export function dotRows(out: u32, x: u32, rows: u32, count: u32, length: u32): void {
  const end = at(x + length);
  let row = at(rows);
  for (let r: u32 = 0; r < count; r++) {
    let even = f32x4.splat(0);
    let odd = f32x4.splat(0);
    for (let p = at(x); p < end; p += 64, row += 64) {
      even = f32x4.add(even, f32x4.mul(v128.load(p), v128.load(row)));
      odd = f32x4.add(odd, f32x4.mul(v128.load(p, 16), v128.load(row, 16)));
      even = f32x4.add(even, f32x4.mul(v128.load(p, 32), v128.load(row, 32)));
      odd = f32x4.add(odd, f32x4.mul(v128.load(p, 48), v128.load(row, 48)));
    }
    store<f32>(at(out + r), total(f32x4.add(even, odd)));
  }
}

/** out[k] = x · rows[list[k]], to the last bit as `dotRows` gives it. */
export function dotListed(out: u32, x: u32, rows: u32, list: u32, listed: u32, length: u32): void {
  for (let k: u32 = 0; k < listed; k++) dotRows(out + k, x, rows + length * load<u32>(at(list + k)), 1, length);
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
