// A sparse row is a run of entries, each of three words: an item, a count and a weight.
import { at, total } from "./memory";
import { kthLargest } from "./select";

/** Gives the place of the item's entry, or the row's size if it has none. */
export function locate(row: u32, size: u32, item: u32): u32 {
  let k: u32 = 0;
  for (let p = at(row); k < size && load<u32>(p) !== item; p += 12) k++;
  return k;
}

/**
 * Keeps the `kept` entries with the highest counts, the later among equals, and scales their counts.
 * `scratch` has room for the row's size, rounded up to 4.
 */
export function prune(row: u32, size: u32, kept: u32, scale: f32, scratch: u32): void {
  for (let k: u32 = 0; k < size; k++) store<f32>(at(scratch + k), load<f32>(at(row + 3 * k), 4));
  const limit = kthLargest(scratch, size, kept);
  let spare: i32 = -kept;
  for (let k: u32 = 0; k < size; k++) spare += i32(load<f32>(at(scratch + k)) >= limit);
  let to = at(row);
  for (let from = to, end = at(row + 3 * size); from < end; from += 12) {
    const count = load<f32>(from, 4);
    store<u32>(to, load<u32>(from));
    store<f32>(to, count * scale, 4);
    store<f32>(to, load<f32>(from, 8), 8);
    const tie = i32(count === limit);
    to += 12 * (i32(count > limit) | (tie & i32(spare <= 0)));
    spare -= tie;
  }
}

/** dense[item] += scale · weight */
export function scatter(row: u32, size: u32, dense: u32, scale: f32): void {
  for (let p = at(row), end = at(row + 3 * size); p < end; p += 12) {
    const cell = at(dense + load<u32>(p));
    store<f32>(cell, load<f32>(cell) + scale * load<f32>(p, 8));
  }
}

/** weight += scale · dense[item] */
export function gather(row: u32, size: u32, dense: u32, scale: f32): void {
  for (let p = at(row), end = at(row + 3 * size); p < end; p += 12) {
    store<f32>(p, load<f32>(p, 8) + scale * load<f32>(at(dense + load<u32>(p))), 8);
  }
}

/** dense[item] = 0 */
export function wipe(row: u32, size: u32, dense: u32): void {
  for (let p = at(row), end = at(row + 3 * size); p < end; p += 12) store<f32>(at(dense + load<u32>(p)), 0);
}

/**
 * Adds a sparse row of (item, count, weight) entries into sums of four lanes per item:
 * sums[8·item] += (a·count, b·count, c·count, d·weight). An item met for the first time is marked and listed.
 * Gives the new length of the list.
 */
export function spread(
  row: u32,
  size: u32,
  sums: u32,
  marks: u32,
  list: u32,
  listed: u32,
  a: f32,
  b: f32,
  c: f32,
  d: f32,
): u32 {
  const scales = f32x4(a, b, c, d);
  for (let p = at(row), end = at(row + 3 * size); p < end; p += 12) {
    const item = load<u32>(p);
    const pair = v128.load64_zero(p, 4);
    const sum = at(sums + 8 * item);
    v128.store(sum, f32x4.add(v128.load(sum), f32x4.mul(scales, f32x4.shuffle(pair, pair, 0, 0, 0, 1))));
    store<u32>(at(list + listed), item);
    listed += 1 - load<u32>(at(marks + item));
    store<u32>(at(marks + item), 1);
  }
  return listed;
}

/** out[k] = (scales · the eight sums of list[k]), times norms[list[k]] unless `norms` is 0. */
export function weigh(out: u32, list: u32, listed: u32, sums: u32, scales: u32, norms: u32): void {
  const low = v128.load(at(scales));
  const high = v128.load(at(scales), 16);
  for (let k: u32 = 0; k < listed; k++) {
    const item = load<u32>(at(list + k));
    const p = at(sums + 8 * item);
    const sum = total(f32x4.add(f32x4.mul(low, v128.load(p)), f32x4.mul(high, v128.load(p, 16))));
    store<f32>(at(out + k), norms ? sum * load<f32>(at(norms + item)) : sum);
  }
}

/** Undoes `spread`. */
export function forget(list: u32, listed: u32, sums: u32, marks: u32): void {
  for (let k: u32 = 0; k < listed; k++) {
    const item = load<u32>(at(list + k));
    v128.store(at(sums + 8 * item), f32x4.splat(0));
    v128.store(at(sums + 8 * item), f32x4.splat(0), 16);
    store<u32>(at(marks + item), 0);
  }
}
