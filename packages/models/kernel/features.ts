// Each function writes some columns of a matrix, whose rows are `step` words apart. A column whose scale is 0 stays as it is.
import { dot } from "./dense";
import { at, cellOf, warm } from "./memory";

/**
 * Eight columns from the sums of each listed item. The fourth sum is multiplied by `scale`, and the others by `gain`
 * times the item's norm. The last column is the fourth over `divisor` instead, within `most` of 0.
 */
export function sumColumns(
  first: u32,
  rows: u32,
  step: u32,
  list: u32,
  sums: u32,
  norms: u32,
  gain: f32,
  scale: f32,
  divisor: f32,
  most: f32,
): void {
  for (let row: u32 = 0, p = at(first); row < rows; row++, p += at(step)) {
    const from = cellOf(at(sums), at(list + row), 5);
    const gains = f32x4.splat(gain * load<f32>(cellOf(at(norms), at(list + row), 2)));
    const low = f32x4.mul(v128.load(from), f32x4.replace_lane(gains, 3, scale));
    const last = f32x4.pmin(f32x4.pmax(f32x4.div(low, f32x4.splat(divisor)), f32x4.splat(-most)), f32x4.splat(most));
    v128.store(p, low);
    v128.store(p, f32x4.shuffle(f32x4.mul(v128.load(from, 16), gains), last, 0, 1, 2, 7), 16);
  }
}

/** Two columns from the vector q of each listed item: half of p·q, and the norm of q without its last place. */
export function matchColumns(first: u32, rows: u32, step: u32, list: u32, p: u32, vectors: u32, length: u32): void {
  let words: u32 = 0;
  for (let row: u32 = 0; row < rows; row++) words ^= warm(vectors + length * load<u32>(at(list + row)), length);
  store<u32>(at(first), words);
  for (let row: u32 = 0, to = at(first); row < rows; row++, to += at(step)) {
    const q = vectors + length * load<u32>(at(list + row));
    store<f32>(to, dot(p, q, length) / 2);
    store<f32>(to, sqrt(squaredNorm(q, length)), 4);
  }
}

/** Without the last place. */
export function squaredNorm(q: u32, length: u32): f32 {
  const last = load<f32>(at(q + length - 1));
  return max<f32>(0, dot(q, q, length) - last * last);
}

function multiplyAdd(x: v128, y: v128, constant: f32): v128 {
  return f32x4.add(f32x4.mul(x, y), f32x4.splat(constant));
}

/** x = scale · sign(x) · log(1 + |x|) */
export function logColumns(first: u32, rows: u32, step: u32, a: f32, b: f32, c: f32, d: f32): void {
  const scales = f32x4(a, b, c, d);
  const kept = f32x4.eq(scales, f32x4.splat(0));
  const one = f32x4.splat(1);
  for (let p = at(first), end = at(first + rows * step); p < end; p += at(step)) {
    const x = v128.load(p);
    const size = f32x4.abs(x);
    // 1 + |x| = 2^e · m, with m between √½ and √2, and log m = 2 artanh((m − 1) / (m + 1)).
    const y = f32x4.add(size, one);
    const e = i32x4.shr_s(i32x4.sub(y, i32x4.splat(0x3f3504f3)), 23);
    const m = i32x4.sub(y, i32x4.shl(e, 23));
    const s = f32x4.div(f32x4.sub(m, one), f32x4.add(m, one));
    const square = f32x4.mul(s, s);
    const series = multiplyAdd(
      square,
      multiplyAdd(square, multiplyAdd(square, f32x4.splat(0.2857143), 0.4), 0.6666667),
      2,
    );
    const log = f32x4.add(f32x4.mul(f32x4.convert_i32x4_s(e), f32x4.splat(Mathf.LN2)), f32x4.mul(s, series));
    v128.store(p, v128.bitselect(x, f32x4.mul(scales, v128.or(log, v128.xor(x, size))), kept));
  }
}

/** x = scale · exp(x), with x taken as within 40 of 0. */
export function expColumns(first: u32, rows: u32, step: u32, a: f32, b: f32, c: f32, d: f32): void {
  const scales = f32x4(a, b, c, d);
  const kept = f32x4.eq(scales, f32x4.splat(0));
  for (let p = at(first), end = at(first + rows * step); p < end; p += at(step)) {
    const x = v128.load(p);
    const bounded = f32x4.pmin(f32x4.pmax(x, f32x4.splat(-40)), f32x4.splat(40));
    // exp(x) = 2^n · exp(r), with r within ½ log 2 of 0.
    const n = f32x4.nearest(f32x4.mul(bounded, f32x4.splat(Mathf.LOG2E)));
    const r = f32x4.sub(bounded, f32x4.mul(n, f32x4.splat(Mathf.LN2)));
    const tail = multiplyAdd(r, multiplyAdd(r, f32x4.splat(0.008333334), 0.041666668), 0.16666667);
    const series = multiplyAdd(r, multiplyAdd(r, multiplyAdd(r, tail, 0.5), 1), 1);
    const power = i32x4.add(series, i32x4.shl(i32x4.trunc_sat_f32x4_s(n), 23));
    v128.store(p, v128.bitselect(x, f32x4.mul(scales, power), kept));
  }
}
