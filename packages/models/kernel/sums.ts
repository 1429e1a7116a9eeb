// Each item has eight sums, and a byte that marks it once something has been added to them.
import { at, cellOf, cellsOf, totals } from "./memory";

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
