// A sparse row is a run of groups, each of four items and their four counts, and in a weighted row their four weights.
// `group` is its length in words. The last group is filled up with zeros, which stand for no item.
import { at, cellOf, cellsOf } from "./memory";
import { kthLargest } from "./select";
import { addAndList } from "./sums";

/** The `group` of a weighted row. */
export const WEIGHTED: u32 = 12;

export function wordsOf(size: u32, group: u32): u32 {
  return group * ((size + 3) >> 2);
}

function endOf(row: u32, size: u32, group: u32): usize {
  return at(row + wordsOf(size, group));
}

export function entryAt(row: u32, place: u32, group: u32): usize {
  return at(row + group * (place >> 2) + (place & 3));
}

/** Gives the place of the item's entry, or the row's size if it has none. */
export function locate(row: u32, size: u32, group: u32, item: u32): u32 {
  const wanted = i32x4.splat(item);
  for (let k: u32 = 0, p = at(row); k < size; k += 4, p += at(group)) {
    const hits = i32x4.bitmask(i32x4.eq(v128.load(p), wanted));
    if (hits) return k + ctz(hits);
  }
  return size;
}

/**
 * Keeps the `kept` entries with the highest counts, the later among equals, and scales their counts.
 * `scratch` has room for the row's size, rounded up to 4.
 */
export function prune(row: u32, size: u32, group: u32, kept: u32, scale: f32, scratch: u32): void {
  for (let k: u32 = 0; k < size; k += 4) v128.store(at(scratch + k), v128.load(entryAt(row, k, group), 16));
  const limit = kthLargest(scratch, size, kept);
  let spare: i32 = -kept;
  for (let k: u32 = 0; k < size; k += 4) {
    spare += popcnt(i32x4.bitmask(f32x4.ge(v128.load(at(scratch + k)), f32x4.splat(limit))));
  }
  let length: u32 = 0;
  for (let k: u32 = 0; k < size; k++) {
    const from = entryAt(row, k, group);
    const to = entryAt(row, length, group);
    const count = load<f32>(from, 16);
    store<u32>(to, load<u32>(from));
    store<f32>(to, count * scale, 16);
    if (group === WEIGHTED) store<u32>(to, load<u32>(from, 32), 32);
    const tie = i32(count === limit);
    length += i32(count > limit) | (tie & i32(spare <= 0));
    spare -= tie;
  }
  for (; length & 3; length++) {
    for (let word: usize = 0; word < at(group); word += 16) store<u32>(entryAt(row, length, group) + word, 0);
  }
}

function addTo(cell: usize, amount: f32): void {
  store<f32>(cell, load<f32>(cell) + amount);
}

/** dense[item] += scale · weight */
export function scatter(row: u32, size: u32, dense: u32, scale: f32): void {
  const cells = at(dense);
  for (let p = at(row), end = endOf(row, size, WEIGHTED); p < end; p += at(WEIGHTED)) {
    addTo(cellOf(cells, p, 2), scale * load<f32>(p, 32));
    addTo(cellOf(cells, p + 4, 2), scale * load<f32>(p, 36));
    addTo(cellOf(cells, p + 8, 2), scale * load<f32>(p, 40));
    addTo(cellOf(cells, p + 12, 2), scale * load<f32>(p, 44));
  }
}

/** weight += scale · dense[item], where dense[0] is 0. */
export function gather(row: u32, size: u32, dense: u32, scale: f32): void {
  const cells = at(dense);
  const scales = f32x4.splat(scale);
  for (let p = at(row), end = endOf(row, size, WEIGHTED); p < end; p += at(WEIGHTED)) {
    v128.store(p, f32x4.add(v128.load(p, 32), f32x4.mul(scales, cellsOf(cells, p))), 32);
  }
}

/** dense[item] = 0 */
export function wipe(row: u32, size: u32, dense: u32): void {
  const cells = at(dense);
  for (let p = at(row), end = endOf(row, size, WEIGHTED); p < end; p += at(WEIGHTED)) {
    store<u32>(cellOf(cells, p, 2), 0);
    store<u32>(cellOf(cells, p + 4, 2), 0);
    store<u32>(cellOf(cells, p + 8, 2), 0);
    store<u32>(cellOf(cells, p + 12, 2), 0);
  }
}

/**
 * Adds a row into one half of each item's sums: half += scales ⊙ (count, count, count, weight). Items that had no sums
 * yet join the list that ends at `end`. Gives its new end.
 */
export function spread(row: u32, size: u32, group: u32, scales: v128, sums: u32, half: u32, end: usize): usize {
  let last = end;
  for (let p = at(row), past = endOf(row, size, group); p < past; p += at(group)) {
    const counts = v128.load(p, 16);
    const weights = group === WEIGHTED ? v128.load(p, 32) : f32x4.splat(0);
    const low = f32x4.shuffle(counts, weights, 0, 4, 1, 5);
    const high = f32x4.shuffle(counts, weights, 2, 6, 3, 7);
    last = addAndList(load<u32>(p), f32x4.mul(scales, f32x4.shuffle(low, low, 0, 0, 0, 1)), sums, half, last);
    last = addAndList(load<u32>(p, 4), f32x4.mul(scales, f32x4.shuffle(low, low, 2, 2, 2, 3)), sums, half, last);
    last = addAndList(load<u32>(p, 8), f32x4.mul(scales, f32x4.shuffle(high, high, 0, 0, 0, 1)), sums, half, last);
    last = addAndList(load<u32>(p, 12), f32x4.mul(scales, f32x4.shuffle(high, high, 2, 2, 2, 3)), sums, half, last);
  }
  return last;
}
