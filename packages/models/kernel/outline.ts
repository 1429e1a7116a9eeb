// Bounds on p·q, for queries p whose last place is known, and whose other places have a known norm. An item's *outline* is
// its q in one byte a place, with 0 in the last. Lengths are multiples of 16.
import { at, cellsOf, rowAt, total, totals } from "./memory";

/** An outline counts in steps of 1 over this. A place too large for a byte only loosens the bound. */
const STEPS: f32 = 64;
/** A query is rounded to 16 bits, as if it had this norm. */
const QUERY_NORM: f32 = 16_384;
/** Covers the rounding of floats, and of a query of norm up to 4. */
const MARGIN: f32 = 0.01;

/**
 * Writes the item's outline, and two floats: its *reach*, the most that any query can score with it, and its *slack*,
 * the most that a query can score above what the outline gives.
 */
export function trace(outline: u32, reach: u32, slack: u32, vector: u32, length: u32, norm: f32, last: f32): void {
  let squares = f32x4.splat(0);
  let errors = squares;
  for (let k: u32 = 0; k < length; k += 4) {
    let x = v128.load(at(vector + k));
    if (k + 4 === length) x = f32x4.replace_lane(x, 3, 0);
    const steps = f32x4.pmin(
      f32x4.pmax(f32x4.nearest(f32x4.mul(x, f32x4.splat(STEPS))), f32x4.splat(-127)),
      f32x4.splat(127),
    );
    const error = f32x4.sub(x, f32x4.mul(steps, f32x4.splat(1 / STEPS)));
    squares = f32x4.add(squares, f32x4.mul(x, x));
    errors = f32x4.add(errors, f32x4.mul(error, error));
    const halves = i16x8.narrow_i32x4_s(i32x4.trunc_sat_f32x4_s(steps), i32x4.splat(0));
    v128.store32_lane(at(outline) + k, i8x16.narrow_i16x8_s(halves, halves), 0);
  }
  const known = last * load<f32>(at(vector + length - 1)) + MARGIN;
  store<f32>(at(reach), known + norm * sqrt(total(squares)));
  store<f32>(at(slack), known + norm * sqrt(total(errors)));
}

function dotBytes(p: usize, low: v128, high: v128): v128 {
  return i32x4.add(i32x4.dot_i16x8_s(v128.load8x8_s(p), low), i32x4.dot_i16x8_s(v128.load8x8_s(p, 8), high));
}

/**
 * Keeps the listed items that may score as much as the floor, and gives how many. The list has room up to a multiple of
 * 4, and `scratch` for the query.
 */
export function sift(
  list: u32,
  listed: u32,
  outlines: u32,
  slacks: u32,
  query: u32,
  length: u32,
  norm: f32,
  floor: f32,
  scratch: u32,
): u32 {
  const scale = QUERY_NORM / norm;
  for (let k: u32 = 0; k + 1 < length; k++)
    store<i16>(at(scratch) + 2 * k, <i32>nearest(scale * load<f32>(at(query + k))));
  const unit = f32x4.splat(1 / (scale * STEPS));
  for (let k = listed; k & 3; k++) store<u32>(at(list + k), 0);
  let kept: u32 = 0;
  for (let k: u32 = 0; k < listed; k += 4) {
    const a = rowAt(outlines, length >> 2, list, k);
    const b = rowAt(outlines, length >> 2, list, k + 1);
    const c = rowAt(outlines, length >> 2, list, k + 2);
    const d = rowAt(outlines, length >> 2, list, k + 3);
    let s0 = i32x4.splat(0);
    let s1 = s0;
    let s2 = s0;
    let s3 = s0;
    for (let place: usize = 0; place < length; place += 16) {
      const low = v128.load(at(scratch) + 2 * place);
      const high = v128.load(at(scratch) + 2 * place, 16);
      s0 = i32x4.add(s0, dotBytes(a + place, low, high));
      s1 = i32x4.add(s1, dotBytes(b + place, low, high));
      s2 = i32x4.add(s2, dotBytes(c + place, low, high));
      s3 = i32x4.add(s3, dotBytes(d + place, low, high));
    }
    const dots = totals(
      f32x4.convert_i32x4_s(s0),
      f32x4.convert_i32x4_s(s1),
      f32x4.convert_i32x4_s(s2),
      f32x4.convert_i32x4_s(s3),
    );
    const bounds = f32x4.add(f32x4.mul(unit, dots), cellsOf(at(slacks), at(list + k)));
    for (let hits = i32x4.bitmask(f32x4.ge(bounds, f32x4.splat(floor))); hits; hits &= hits - 1) {
      const place = k + ctz(hits);
      if (place < listed) store<u32>(at(list + kept++), load<u32>(at(list + place)));
    }
  }
  return kept;
}
