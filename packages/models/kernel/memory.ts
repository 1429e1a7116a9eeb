// Every pointer is a word offset, so that JavaScript can use it as an index into a 32-bit view.

export function at(words: u32): usize {
  return <usize>(words << 2);
}

export function total(lanes: v128): f32 {
  const pairs = f32x4.add(lanes, f32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}

/** Like realloc. Block 0 is no block. */
export function resize(block: u32, words: u32): u32 {
  return <u32>((block ? heap.realloc(at(block), at(words)) : heap.alloc(at(words))) >> 2);
}

export function release(block: u32): void {
  if (block) heap.free(at(block));
}
