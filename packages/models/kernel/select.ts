// Each function may overwrite the values past `count`, up to the next multiple of 4.
import { at } from "./memory";

function pad(values: u32, count: u32): void {
  for (let k = count; k & 3; k++) store<f32>(at(values + k), -Infinity);
}

/** The float with this rank among all floats, where the lowest rank is the most negative. */
function floatOfRank(rank: u32): f32 {
  return reinterpret<f32>(rank >> 31 ? rank & 0x7fffffff : ~rank);
}

function countFrom(values: u32, count: u32, floor: f32): u32 {
  const limit = f32x4.splat(floor);
  let lanes = i32x4.splat(0);
  for (let p = at(values), end = at(values + count); p < end; p += 16) {
    lanes = i32x4.sub(lanes, f32x4.ge(v128.load(p), limit));
  }
  lanes = i32x4.add(lanes, i32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  return i32x4.extract_lane(lanes, 0) + i32x4.extract_lane(lanes, 1);
}

function leastFrom(values: u32, count: u32, floor: f32): f32 {
  const limit = f32x4.splat(floor);
  let least = f32x4.splat(Infinity);
  for (let p = at(values), end = at(values + count); p < end; p += 16) {
    const value = v128.load(p);
    least = f32x4.pmin(least, v128.bitselect(value, f32x4.splat(Infinity), f32x4.ge(value, limit)));
  }
  least = f32x4.pmin(least, f32x4.shuffle(least, least, 2, 3, 0, 1));
  return min(f32x4.extract_lane(least, 0), f32x4.extract_lane(least, 1));
}

/** Finds the answer bit by bit, by counting, until a floor parts exactly `k` values from the rest. */
export function kthLargest(values: u32, count: u32, k: u32): f32 {
  pad(values, count);
  let rank: u32 = 0;
  for (let bit: u32 = 0x80000000; bit; bit >>= 1) {
    const floor = floatOfRank(rank | bit);
    const above = countFrom(values, count, floor);
    if (above === k) return leastFrom(values, count, floor);
    rank |= select<u32>(bit, 0, above > k);
  }
  return floatOfRank(rank);
}

/**
 * Writes the places of the `k` highest values, and of a few more, to `out`, and gives how many it wrote. No value
 * that is left out is as high as one that is listed. `out` has room for `count`, rounded up to 4.
 */
export function shortlist(out: u32, values: u32, count: u32, k: u32): u32 {
  pad(values, count);
  // The k-th highest of some buckets' maxima is at most the k-th highest value, and close to it.
  const buckets: u32 = (2 * k + 15) & ~15;
  let floor: f32 = -Infinity;
  if (buckets <= count) {
    for (let first: u32 = 0; first < buckets; first += 16) {
      let p = at(values + first);
      let m0 = v128.load(p);
      let m1 = v128.load(p, 16);
      let m2 = v128.load(p, 32);
      let m3 = v128.load(p, 48);
      for (const last = at(values + count - 16); p + at(buckets) <= last;) {
        p += at(buckets);
        m0 = f32x4.pmax(m0, v128.load(p));
        m1 = f32x4.pmax(m1, v128.load(p, 16));
        m2 = f32x4.pmax(m2, v128.load(p, 32));
        m3 = f32x4.pmax(m3, v128.load(p, 48));
      }
      v128.store(at(out + first), m0);
      v128.store(at(out + first), m1, 16);
      v128.store(at(out + first), m2, 32);
      v128.store(at(out + first), m3, 48);
    }
    floor = kthLargest(out, buckets, k);
  }
  return atLeast(out, values, count, floor, 0);
}

/** A bit for each of the 16 values at `p`, set if it reaches the limit. */
function reaching(p: usize, limit: v128): u32 {
  const low = i16x8.narrow_i32x4_s(f32x4.ge(v128.load(p), limit), f32x4.ge(v128.load(p, 16), limit));
  const high = i16x8.narrow_i32x4_s(f32x4.ge(v128.load(p, 32), limit), f32x4.ge(v128.load(p, 48), limit));
  return i8x16.bitmask(i8x16.narrow_i16x8_s(low, high));
}

/**
 * Writes the places of the values that reach the floor to `out`, and gives how many it wrote. Unless `peaks` is 0, it has
 * a bound on each run of 64 values, by which runs are skipped.
 */
export function atLeast(out: u32, values: u32, count: u32, floor: f32, peaks: u32): u32 {
  const limit = f32x4.splat(floor);
  let listed: u32 = 0;
  let from: u32 = 0;
  for (; from + 64 <= count; from += 64) {
    if (peaks && load<f32>(at(peaks + (from >> 6))) < floor) continue;
    let hits: u64 = 0;
    for (let k: u32 = 0; k < 64; k += 16) hits |= (<u64>reaching(at(values + from + k), limit)) << k;
    for (; hits; hits &= hits - 1) store<u32>(at(out + listed++), from + <u32>ctz(hits));
  }
  for (; from < count; from++) if (load<f32>(at(values + from)) >= floor) store<u32>(at(out + listed++), from);
  return listed;
}

/** Sets the peak of the run that holds the place to the highest of its 64 values. */
export function updatePeak(peaks: u32, values: u32, place: u32): void {
  let most = f32x4.splat(-Infinity);
  for (let k: u32 = 0; k < 64; k += 4) most = f32x4.pmax(most, v128.load(at(values + (place & ~63) + k)));
  most = f32x4.pmax(most, f32x4.shuffle(most, most, 2, 3, 0, 1));
  store<f32>(at(peaks + (place >> 6)), max(f32x4.extract_lane(most, 0), f32x4.extract_lane(most, 1)));
}
