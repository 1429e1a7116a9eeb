// Every pointer is a word offset, so that JavaScript can use it as an index into a 32-bit view.

export function at(words: u32): usize {
  return <usize>(words << 2);
}

export function rowAt(rows: u32, stride: u32, list: u32, k: u32): usize {
  return at(rows + stride * load<u32>(at(list + k)));
}

export function total(lanes: v128): f32 {
  const pairs = f32x4.add(lanes, f32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}

/** The `total` of each, to the last bit. */
export function totals(a: v128, b: v128, c: v128, d: v128): v128 {
  const ab = f32x4.add(f32x4.shuffle(a, b, 0, 4, 1, 5), f32x4.shuffle(a, b, 2, 6, 3, 7));
  const cd = f32x4.add(f32x4.shuffle(c, d, 0, 4, 1, 5), f32x4.shuffle(c, d, 2, 6, 3, 7));
  return f32x4.add(f64x2.shuffle(ab, cd, 0, 2), f64x2.shuffle(ab, cd, 1, 3));
}

/**
 * Reads a word of each cache line of a block. Reads that depend on nothing wait for memory together, so this saves time
 * before work on many blocks. Store the result somewhere, or the reads are optimized away.
 */
export function warm(block: u32, words: u32): u32 {
  const last = at(block + words) - 4;
  let read = load<u32>(last);
  for (let p = at(block); p < last; p += 64) read ^= load<u32>(p);
  return read;
}

/** Like realloc. Block 0 is no block. */
export function resize(block: u32, words: u32): u32 {
  return <u32>((block ? heap.realloc(at(block), at(words)) : heap.alloc(at(words))) >> 2);
}

export function release(block: u32): void {
  if (block) heap.free(at(block));
}

/** The cell of the item at `p`, in a vector whose cells are 2^shift bytes long. */
export function cellOf(vector: usize, p: usize, shift: usize): usize {
  return vector + ((<usize>load<u32>(p)) << shift);
}

/** The floats of the four items from `p` on. */
export function cellsOf(vector: usize, p: usize): v128 {
  let values = v128.load32_zero(cellOf(vector, p, 2));
  values = v128.load32_lane(cellOf(vector, p + 4, 2), values, 1);
  values = v128.load32_lane(cellOf(vector, p + 8, 2), values, 2);
  return v128.load32_lane(cellOf(vector, p + 12, 2), values, 3);
}
