import type { Heap } from "../kernel/heap.ts";
import { TASTE_LENGTH } from "../taste.ts";
import type { ByteReader, ByteWriter } from "./bytes.ts";
import type { ItemIndex } from "./item-index.ts";
import type { Legend } from "./legend.ts";
import { Table } from "./table.ts";

/** How far after an entry's neighbour its floats are. Entries lie in groups of four. */
const COUNT = 4;
const WEIGHT = 8;

// The heading of a row. Its mass is the sum of all counts ever added, and its room is in entries.
const START = 0;
const SIZE = 1;
const MASS = 2;
const ROOM = 3;
const HEADING = 4;

/**
 * A neighbour is stored as its number in the legend, in two bytes if that is below this, and otherwise in three. The lowest
 * bit tells which. Popular items are named early, so even in a large catalogue most take two.
 */
const FIRST_WIDE = 0x8000;
/** With a weight and a count. */
const MOST_STORED_BYTES = 11;

function roomFor(size: number): number {
  return (size + 7) & ~7;
}

export interface Neighbourhood {
  /** The most entries of one row. */
  cap: number;
  /** Every shard has a row for each item. Otherwise only the item's owner has. */
  shared: boolean;
  /** Each entry has a weight beside its count. */
  weighted: boolean;
}

/**
 * Capped rows of neighbours, so memory grows with items, never with pairs of them. A list reads all rows of an item,
 * so they lie side by side in one block of the heap, after their headings.
 */
export class NeighbourTable extends Table {
  /** What the kernel knows the table by. */
  readonly descriptor: number;
  /** Each item's block, or 0. */
  #blocks = 0;
  readonly #parts: number;
  /** The words of four entries. */
  readonly #group: number;
  readonly #shares: number;

  constructor(
    private readonly index: ItemIndex,
    private readonly heap: Heap,
    { cap, shared, weighted }: Neighbourhood,
  ) {
    super(index.shards);
    this.#parts = shared ? index.shards : 1;
    this.#group = (weighted ? WEIGHT : COUNT) + 4;
    this.#shares = heap.allocate(TASTE_LENGTH);
    const description = [0, this.#parts, this.#group, cap, heap.allocate(roomFor(cap))];
    this.descriptor = heap.allocate(description.length);
    heap.i32.set(description, this.descriptor);
    index.onGrow((capacity, previous) => {
      this.#blocks = heap.resize(this.#blocks, previous, capacity);
      heap.i32[this.descriptor] = this.#blocks;
    });
  }

  /** Counts up to `TASTE_LENGTH` meetings. The three lists are in the heap. */
  add(shard: number, rows: number, neighbours: number, counts: number, length: number): void {
    const { heap, descriptor } = this;
    const part = this.#partOf(shard);
    const shares = this.#shares;
    for (let k = 0; ;) {
      k = heap.kernel.countPairs(descriptor, part, rows, neighbours, counts, shares, k, length);
      if (k === length) break;
      const heading = this.#open(heap.i32[rows + k], part);
      this.#makeRoom(heap.i32[rows + k], part, heap.i32[heading + SIZE] + 1);
    }
    const { i32, f32 } = heap;
    const changes = this.changes[shard];
    for (let k = 0; k < length; k++) changes.add(i32[rows + k], f32[shares + k]);
  }

  write(shard: number, row: number, out: ByteWriter, legend: Legend): void {
    const heading = this.#open(row, this.#partOf(shard));
    const { i32, f32 } = this.heap;
    const group = this.#group;
    const start = i32[this.#blocks + row] + i32[heading + START];
    const size = i32[heading + SIZE];
    let weighted = false;
    for (let k = 0; group > WEIGHT && k < size && !weighted; k++)
      weighted = i32[entryAt(start, k, group) + WEIGHT] !== 0;
    out.f32(f32[heading + MASS]);
    out.count(size);
    out.u8(Number(weighted));
    let at = out.claim(size * MOST_STORED_BYTES);
    const end = at + size * MOST_STORED_BYTES;
    const { view } = out;
    for (let k = 0; k < size; k++) {
      const entry = entryAt(start, k, group);
      const number = legend.numberOf(i32[entry]);
      const wide = (FIRST_WIDE - 1 - number) >>> 31;
      // The next word overwrites what the number does not need.
      view.setInt32(at, (number << 1) | wide, true);
      at += 2 + wide;
      view.setInt32(at, i32[entry + COUNT], true);
      if (weighted) view.setInt32(at + 4, i32[entry + WEIGHT], true);
      at += weighted ? 8 : 4;
    }
    out.length -= end - at;
  }

  read(shard: number, row: number, input: ByteReader, items: Int32Array): void {
    const mass = input.f32();
    const size = input.count();
    const weighted = input.u8() === 1;
    const heading = this.#makeRoom(row, this.#partOf(shard), size);
    const { i32, f32 } = this.heap;
    const { view } = input;
    const group = this.#group;
    const start = i32[this.#blocks + row] + i32[heading + START];
    i32[heading + SIZE] = size;
    f32[heading + MASS] = mass;
    for (let k = 0, last = entryAt(start, size & ~3, group); size % 4 > 0 && k < group; k++) i32[last + k] = 0;
    let { at } = input;
    for (let k = 0; k < size; k++) {
      const entry = entryAt(start, k, group);
      const word = view.getInt32(at, true);
      const wide = word & 1;
      i32[entry] = items[(word >> 1) & ((FIRST_WIDE << (8 * wide)) - 1)];
      at += 2 + wide;
      i32[entry + COUNT] = view.getInt32(at, true);
      if (group > WEIGHT) i32[entry + WEIGHT] = weighted ? view.getInt32(at + 4, true) : 0;
      at += weighted ? 8 : 4;
    }
    input.skip(at - input.at);
  }

  erase(shard: number, row: number): void {
    const { i32 } = this.heap;
    const block = i32[this.#blocks + row];
    if (block === 0 || (this.#parts === 1 && this.index.owners[row] !== shard)) return;
    const heading = block + HEADING * this.#partOf(shard);
    i32[heading + SIZE] = i32[heading + MASS] = 0;
    for (let part = 0; part < this.#parts; part++) if (i32[block + HEADING * part + SIZE] > 0) return;
    this.heap.release(block);
    i32[this.#blocks + row] = 0;
  }

  #partOf(shard: number): number {
    return this.#parts === 1 ? 0 : shard;
  }

  /** Gives the row's heading, in a new block if the item has none. */
  #open(row: number, part: number): number {
    const { heap } = this;
    if (heap.i32[this.#blocks + row] === 0) {
      const words = HEADING * this.#parts;
      const block = heap.allocate(words);
      for (let heading = block; heading < block + words; heading += HEADING) heap.i32[heading + START] = words;
      heap.i32[this.#blocks + row] = block;
    }
    return heap.i32[this.#blocks + row] + HEADING * part;
  }

  /** Gives the row's heading. The later rows of its block move up. */
  #makeRoom(row: number, part: number, size: number): number {
    const { heap } = this;
    const heading = this.#open(row, part);
    const room = heap.i32[heading + ROOM];
    if (size <= room) return heading;
    const old = heading - HEADING * part;
    const [from, end] = [this.#endOf(heading), this.#endOf(old + HEADING * (this.#parts - 1))];
    const more = (this.#group * (roomFor(size) - room)) / 4;
    const block = heap.resize(old, end + more, end + more);
    const { i32 } = heap;
    i32.copyWithin(block + from + more, block + from, block + end);
    i32[this.#blocks + row] = block;
    i32[block + HEADING * part + ROOM] = roomFor(size);
    for (let later = part + 1; later < this.#parts; later++) i32[block + HEADING * later + START] += more;
    return block + HEADING * part;
  }

  /** Where a row's room ends in its block. */
  #endOf(heading: number): number {
    const { i32 } = this.heap;
    return i32[heading + START] + (this.#group * i32[heading + ROOM]) / 4;
  }
}

function entryAt(start: number, place: number, group: number): number {
  return start + group * (place >> 2) + (place & 3);
}
