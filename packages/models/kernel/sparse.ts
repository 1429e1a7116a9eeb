// A sparse row is a run of groups, each of four items, their four counts and their four weights. The last group is
// filled up with zeros, which stand for no item.
import { at, totals } from "./memory";
import { kthLargest } from "./select";

const GROUP: usize = 48;

function endOf(row: u32, size: u32): usize {
  return at(row) + GROUP * ((size + 3) >> 2);
}

function entryAt(row: u32, place: u32): usize {
  return at(row + 3 * (place & ~3) + (place & 3));
}

/** The cell of the item at `p`, in a vector whose cells are 2^shift bytes long. */
function cellOf(vector: usize, p: usize, shift: usize): usize {
  return vector + ((<usize>load<u32>(p)) << shift);
}

/** The floats of the four items from `p` on. */
function cellsOf(vector: usize, p: usize): v128 {
  let values = v128.load32_zero(cellOf(vector, p, 2));
  values = v128.load32_lane(cellOf(vector, p + 4, 2), values, 1);
  values = v128.load32_lane(cellOf(vector, p + 8, 2), values, 2);
  return v128.load32_lane(cellOf(vector, p + 12, 2), values, 3);
}

/** Reads a word of each cache line of the row. The result only keeps the reads from being optimized away. */
export function warm(row: u32, size: u32): u32 {
  let words: u32 = 0;
  for (let p = at(row), end = endOf(row, size); p < end; p += 64) words ^= load<u32>(p);
  return words;
}

/** Gives the place of the item's entry, or the row's size if it has none. */
export function locate(row: u32, size: u32, item: u32): u32 {
  const wanted = i32x4.splat(item);
  for (let k: u32 = 0, p = at(row); k < size; k += 4, p += GROUP) {
    const hits = i32x4.bitmask(i32x4.eq(v128.load(p), wanted));
    if (hits) return k + ctz(hits);
  }
  return size;
}

/**
 * Keeps the `kept` entries with the highest counts, the later among equals, and scales their counts.
 * `scratch` has room for the row's size, rounded up to 4.
 */
export function prune(row: u32, size: u32, kept: u32, scale: f32, scratch: u32): void {
  for (let k: u32 = 0; k < size; k += 4) v128.store(at(scratch + k), v128.load(at(row + 3 * k), 16));
  const limit = kthLargest(scratch, size, kept);
  let spare: i32 = -kept;
  for (let k: u32 = 0; k < size; k += 4) {
    spare += popcnt(i32x4.bitmask(f32x4.ge(v128.load(at(scratch + k)), f32x4.splat(limit))));
  }
  let length: u32 = 0;
  for (let k: u32 = 0; k < size; k++) {
    const from = entryAt(row, k);
    const to = entryAt(row, length);
    const count = load<f32>(from, 16);
    store<u32>(to, load<u32>(from));
    store<f32>(to, count * scale, 16);
    store<u32>(to, load<u32>(from, 32), 32);
    const tie = i32(count === limit);
    length += i32(count > limit) | (tie & i32(spare <= 0));
    spare -= tie;
  }
  for (; length & 3; length++) {
    for (let word: usize = 0; word < GROUP; word += 16) store<u32>(entryAt(row, length) + word, 0);
  }
}

function addTo(cell: usize, amount: f32): void {
  store<f32>(cell, load<f32>(cell) + amount);
}

/** dense[item] += scale · weight */
export function scatter(row: u32, size: u32, dense: u32, scale: f32): void {
  const cells = at(dense);
  for (let p = at(row), end = endOf(row, size); p < end; p += GROUP) {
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
  for (let p = at(row), end = endOf(row, size); p < end; p += GROUP) {
    v128.store(p, f32x4.add(v128.load(p, 32), f32x4.mul(scales, cellsOf(cells, p))), 32);
  }
}

/** dense[item] = 0 */
export function wipe(row: u32, size: u32, dense: u32): void {
  const cells = at(dense);
  for (let p = at(row), end = endOf(row, size); p < end; p += GROUP) {
    store<u32>(cellOf(cells, p, 2), 0);
    store<u32>(cellOf(cells, p + 4, 2), 0);
    store<u32>(cellOf(cells, p + 8, 2), 0);
    store<u32>(cellOf(cells, p + 12, 2), 0);
  }
}

function addLanes(item: u32, sums: usize, marks: usize, lanes: v128): void {
  const sum = sums + (item << 5);
  v128.store(sum, f32x4.add(v128.load(sum), lanes));
  store<u8>(marks + item, 0xff);
}

/**
 * Adds a sparse row into sums of four lanes per item: sums[8·item] += (a·count, b·count, c·count, d·weight).
 * `marks` has a byte for each item, which is set.
 */
export function spread(row: u32, size: u32, sums: u32, marks: u32, a: f32, b: f32, c: f32, d: f32): void {
  const scales = f32x4(a, b, c, d);
  const to = at(sums);
  const met = at(marks);
  for (let p = at(row), end = endOf(row, size); p < end; p += GROUP) {
    const counts = v128.load(p, 16);
    const weights = v128.load(p, 32);
    const low = f32x4.shuffle(counts, weights, 0, 4, 1, 5);
    const high = f32x4.shuffle(counts, weights, 2, 6, 3, 7);
    addLanes(load<u32>(p), to, met, f32x4.mul(scales, f32x4.shuffle(low, low, 0, 0, 0, 1)));
    addLanes(load<u32>(p, 4), to, met, f32x4.mul(scales, f32x4.shuffle(low, low, 2, 2, 2, 3)));
    addLanes(load<u32>(p, 8), to, met, f32x4.mul(scales, f32x4.shuffle(high, high, 0, 0, 0, 1)));
    addLanes(load<u32>(p, 12), to, met, f32x4.mul(scales, f32x4.shuffle(high, high, 2, 2, 2, 3)));
  }
}

/** Lists the marked items, takes their marks off, and gives how many there are. `marks` is a multiple of 64 long. */
export function collect(list: u32, marks: u32, items: u32): u32 {
  const none = i32x4.splat(0);
  let listed: u32 = 0;
  for (let first: u32 = 0, p = at(marks); first < items; first += 64, p += 64) {
    const low = i8x16.bitmask(v128.load(p)) | (i8x16.bitmask(v128.load(p, 16)) << 16);
    const high = i8x16.bitmask(v128.load(p, 32)) | (i8x16.bitmask(v128.load(p, 48)) << 16);
    if (!(low | high)) continue;
    for (let hits = <u64>(<u32>low) | ((<u64>high) << 32); hits; hits &= hits - 1) {
      store<u32>(at(list + listed++), first + <u32>ctz(hits));
    }
    v128.store(p, none);
    v128.store(p, none, 16);
    v128.store(p, none, 32);
    v128.store(p, none, 48);
  }
  return listed;
}

function weighted(sums: usize, entry: usize, low: v128, high: v128): v128 {
  const p = cellOf(sums, entry, 5);
  return f32x4.add(f32x4.mul(low, v128.load(p)), f32x4.mul(high, v128.load(p, 16)));
}

/**
 * out[k] = (scales · the eight sums of list[k]), times norms[list[k]] unless `norms` is 0. It goes on to the next
 * multiple of 4, up to which the list must hold some items.
 */
export function weigh(out: u32, list: u32, listed: u32, sums: u32, scales: u32, norms: u32): void {
  const low = v128.load(at(scales));
  const high = v128.load(at(scales), 16);
  const from = at(sums);
  for (let k: u32 = 0, p = at(list); k < listed; k += 4, p += 16) {
    const a = weighted(from, p, low, high);
    const b = weighted(from, p + 4, low, high);
    const c = weighted(from, p + 8, low, high);
    const d = weighted(from, p + 12, low, high);
    const scores = totals(a, b, c, d);
    v128.store(at(out + k), norms ? f32x4.mul(scores, cellsOf(at(norms), p)) : scores);
  }
}

/** Sets the sums of the listed items to 0. */
export function forget(list: u32, listed: u32, sums: u32): void {
  for (let k: u32 = 0; k < listed; k++) {
    const p = cellOf(at(sums), at(list + k), 5);
    v128.store(p, f32x4.splat(0));
    v128.store(p, f32x4.splat(0), 16);
  }
}
