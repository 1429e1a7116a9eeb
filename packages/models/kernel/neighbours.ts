// Work on many rows of a `NeighbourTable` at once. A table is given as its descriptor: where its list of blocks is, the
// parts of a block, the `group` of its rows, their cap, and room for `prune`. A block starts with a heading for each of
// its parts: where the row starts in the block, its size, its mass and its room.
import { at, warm } from "./memory";
import { entryAt, gather, locate, prune, scatter, spread, WEIGHTED, wipe, wordsOf } from "./sparse";
import { addToHalf } from "./sums";

/** A full row keeps this share, and ages the counts so that newcomers can overtake. */
const KEPT: f32 = 0.75;
const AGEING: f32 = 0.995;
/** The rows of this many items fit in the processor's nearest cache. */
const WARMED: u32 = 8;

function wordAt(list: u32, k: u32): u32 {
  return load<u32>(at(list + k));
}

function floatAt(list: u32, k: u32): f32 {
  return load<f32>(at(list + k));
}

/** Of the k-th listed item. 0 if it has none. */
function blockOf(table: u32, items: u32, k: u32): u32 {
  return wordAt(wordAt(table, 0), wordAt(items, k));
}

function rowOf(block: u32, part: u32): u32 {
  return block + wordAt(block, 4 * part);
}

function sizeOf(block: u32, part: u32): u32 {
  return wordAt(block, 4 * part + 1);
}

/** Work on rows mostly waits for memory. */
function warmRows(table: u32, items: u32, from: u32, to: u32, firstPart: u32, endPart: u32): void {
  const group = wordAt(table, 2);
  let words: u32 = 0;
  for (let k = from; k < to; k++) words ^= wordAt(blockOf(table, items, k), 0);
  for (let k = from; k < to; k++) {
    const block = blockOf(table, items, k);
    for (let part = firstPart; block && part < endPart; part++)
      words ^= warm(rowOf(block, part), wordsOf(sizeOf(block, part), group));
  }
  store<u32>(at(wordAt(table, 4)), words);
}

/**
 * For each k from `from` on, adds counts[k] to the entry for neighbours[k] in the row of items[k], and sets shares[k] to
 * its share of that row's mass. It stops before a row that lacks room, and gives the k that it got to.
 */
export function countPairs(
  table: u32,
  part: u32,
  items: u32,
  neighbours: u32,
  counts: u32,
  shares: u32,
  from: u32,
  length: u32,
): u32 {
  const group = wordAt(table, 2);
  const cap = wordAt(table, 3);
  if (from === 0) warmRows(table, items, 0, length, part, part + 1);
  for (let k = from; k < length; k++) {
    const block = blockOf(table, items, k);
    if (!block) return k;
    const heading = block + 4 * part;
    const row = rowOf(block, part);
    const size = sizeOf(block, part);
    let place = locate(row, size, group, wordAt(neighbours, k));
    if (place === size) {
      if (size >= cap) {
        place = <u32>(KEPT * <f32>cap);
        prune(row, size, group, place, AGEING, wordAt(table, 4));
      } else if (size === wordAt(heading, 3)) return k;
      const entry = entryAt(row, place, group);
      if (!(place & 3))
        for (let word: usize = 0; word < at(group); word += 16) v128.store(entry + word, i32x4.splat(0));
      store<u32>(entry, wordAt(neighbours, k));
      store<u32>(at(heading + 1), place + 1);
    }
    const entry = entryAt(row, place, group);
    const count = floatAt(counts, k);
    const mass = floatAt(heading, 2) + count;
    store<f32>(entry, load<f32>(entry, 16) + count, 16);
    store<f32>(at(heading + 2), mass);
    store<f32>(at(shares + k), count / mass);
  }
  return length;
}

/**
 * One step of the delta rule, towards Σ_k inputs[k] · (the weights of items[k]) being `target` for `chosen`, and 0 for
 * all but the listed items. A row's rate is 1 / (its mass + prior). `errors` is a float for each item, all 0 before and after.
 */
export function regress(
  table: u32,
  part: u32,
  items: u32,
  inputs: u32,
  length: u32,
  chosen: u32,
  target: f32,
  prior: f32,
  errors: u32,
): void {
  // The share of the error that the steps would correct together. Past 1 they would overshoot, and could diverge.
  let reach: f32 = 0;
  for (let k: u32 = 0; k < length; k++) {
    const block = blockOf(table, items, k);
    if (!block) continue;
    const input = floatAt(inputs, k);
    scatter(rowOf(block, part), sizeOf(block, part), errors, -input);
    reach += (input * input) / (floatAt(block, 4 * part + 2) + prior);
  }
  for (let k: u32 = 0; k < length; k++) store<f32>(at(errors + wordAt(items, k)), 0);
  store<f32>(at(errors + chosen), floatAt(errors, chosen) + target);
  for (let k: u32 = 0; k < length; k++) {
    const block = blockOf(table, items, k);
    if (!block) continue;
    const step = floatAt(inputs, k) / (floatAt(block, 4 * part + 2) + prior) / max<f32>(1, reach);
    gather(rowOf(block, part), sizeOf(block, part), errors, step);
  }
  for (let k: u32 = 0; k < length; k++) {
    const block = blockOf(table, items, k);
    if (block) wipe(rowOf(block, part), sizeOf(block, part), errors);
  }
  store<f32>(at(errors + chosen), 0);
}

/** `spread` for every part of each listed item, which has four scales of its own. Gives the new end of the list. */
export function spreadRows(table: u32, items: u32, scales: u32, length: u32, sums: u32, half: u32, end: u32): u32 {
  const parts = wordAt(table, 1);
  const group = wordAt(table, 2);
  let last = at(end);
  for (let k: u32 = 0; k < length; k++) {
    if (k % WARMED === 0) warmRows(table, items, k, min(k + WARMED, length), 0, parts);
    const block = blockOf(table, items, k);
    const lanes = v128.load(at(scales + 4 * k));
    for (let part: u32 = 0; block && part < parts; part++) {
      last = spread(rowOf(block, part), sizeOf(block, part), group, lanes, sums, half, last);
    }
  }
  return <u32>(last >> 2);
}

/** What the k-th item of `spreadRows` adds for one neighbour. It lists nothing. */
export function spreadEntry(table: u32, items: u32, scales: u32, k: u32, neighbour: u32, sums: u32, half: u32): void {
  const group = wordAt(table, 2);
  const block = blockOf(table, items, k);
  for (let part: u32 = 0; block && part < wordAt(table, 1); part++) {
    const place = locate(rowOf(block, part), sizeOf(block, part), group, neighbour);
    if (place === sizeOf(block, part)) continue;
    const entry = entryAt(rowOf(block, part), place, group);
    const values = f32x4.replace_lane(v128.load32_splat(entry, 16), 3, group === WEIGHTED ? load<f32>(entry, 32) : 0);
    addToHalf(neighbour, f32x4.mul(v128.load(at(scales + 4 * k)), values), sums, half);
  }
}
