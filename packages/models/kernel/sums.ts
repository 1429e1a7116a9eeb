// Each item has eight floats, in two halves. Seven are sums, and the last is 1 once something has been added to them.
import { at, cellOf, cellsOf, totals } from "./memory";

/** In bytes from the item's first sum. */
const MARK: usize = 28;

export function addToHalf(item: u32, lanes: v128, sums: u32, half: u32): void {
  const p = at(sums + 4 * half) + (item << 5);
  v128.store(p, f32x4.add(v128.load(p), lanes));
}

/** Also lists the item at `end` if it had no sums yet, and gives the list's new end. It writes there either way. */
export function addAndList(item: u32, lanes: v128, sums: u32, half: u32, end: usize): usize {
  const cell = at(sums) + (item << 5);
  const marked = load<u32>(cell, MARK);
  addToHalf(item, lanes, sums, half);
  store<f32>(cell, 1, MARK);
  store<u32>(end, item);
  return end + 4 * usize(marked === 0);
}

function weighted(sums: usize, entry: usize, low: v128, high: v128): v128 {
  const p = cellOf(sums, entry, 5);
  return f32x4.add(f32x4.mul(low, v128.load(p)), f32x4.mul(high, v128.load(p, 16)));
}

/**
 * out[k] = (scales · the eight floats of list[k]) · norms[list[k]]. It goes on to the next multiple of 4, up to which the
 * list must hold some items.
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
    v128.store(at(out + k), f32x4.mul(totals(a, b, c, d), cellsOf(at(norms), p)));
  }
}

/** out[k] = one sum of list[k]. */
export function takeLane(out: u32, list: u32, listed: u32, sums: u32, lane: u32): void {
  for (let k: u32 = 0; k < listed; k++) store<f32>(at(out + k), load<f32>(cellOf(at(sums + lane), at(list + k), 5)));
}

/** Sets the sums of the listed items to 0. */
export function forget(list: u32, listed: u32, sums: u32): void {
  for (let k: u32 = 0; k < listed; k++) {
    const p = cellOf(at(sums), at(list + k), 5);
    v128.store(p, f32x4.splat(0));
    v128.store(p, f32x4.splat(0), 16);
  }
}
