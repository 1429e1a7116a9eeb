import type { Heap } from "../kernel/heap.ts";
import type { ByteReader, ByteWriter } from "./bytes.ts";
import { grown } from "./grow.ts";
import type { ItemIndex } from "./item-index.ts";
import type { Legend } from "./legend.ts";
import { Table } from "./table.ts";

/** An entry is three words: the neighbour, and this far after it two floats. Entries lie in groups of four. */
export const COUNT = 4;
export const WEIGHT = 8;
const ENTRY = 3;
export const GROUP = 4 * ENTRY;

// How a row is stored.
const WEIGHTED = 1;
/** Neighbours' numbers take three bytes, and not two. */
const WIDE = 2;

/** A full row keeps this share, and ages the counts so that newcomers can overtake. */
const KEPT = 0.75;
const AGEING = 0.995;

export function entryAt(block: number, place: number): number {
  return block + ENTRY * (place & ~3) + (place & 3);
}

function roomFor(size: number): number {
  return (size + 7) & ~7;
}

/** For each shard and item, a capped list of neighbours. So memory grows with items, never with pairs of them. */
export class NeighbourTable extends Table {
  /** By `slot`: where the entries start in the heap, how many there are, and the sum of all counts ever added. */
  blocks = new Int32Array(0);
  sizes = new Int32Array(0);
  masses = new Float32Array(0);
  readonly #scratch: number;

  constructor(
    private readonly index: ItemIndex,
    private readonly heap: Heap,
    readonly cap: number,
  ) {
    super(index.shards);
    this.#scratch = heap.allocate(roomFor(cap));
    index.onGrow((capacity) => {
      this.blocks = grown(this.blocks, capacity * index.shards);
      this.sizes = grown(this.sizes, capacity * index.shards);
      this.masses = grown(this.masses, capacity * index.shards);
    });
  }

  slot(shard: number, row: number): number {
    return row * this.index.shards + shard;
  }

  /** Work on a row mostly waits for memory. Call this for some dozens of rows first, and they wait together. */
  warm(slot: number): void {
    this.heap.kernel.warm(this.blocks[slot], this.sizes[slot]);
  }

  /** Counts a meeting with a neighbour. */
  add(shard: number, row: number, neighbour: number, count: number): void {
    const slot = this.slot(shard, row);
    const found = this.heap.kernel.locate(this.blocks[slot], this.sizes[slot], neighbour);
    const place = found < this.sizes[slot] ? found : this.#append(slot, neighbour);
    this.heap.f32[entryAt(this.blocks[slot], place) + COUNT] += count;
    this.masses[slot] += count;
    this.touch(shard, row, count / this.masses[slot]);
  }

  write(shard: number, row: number, out: ByteWriter, legend: Legend): void {
    const slot = this.slot(shard, row);
    const { i32 } = this.heap;
    const block = this.blocks[slot];
    const size = this.sizes[slot];
    let weighted = false;
    for (let k = 0; k < size && !weighted; k++) weighted = i32[entryAt(block, k) + WEIGHT] !== 0;
    const wide = legend.size + size > 0x1_0000;
    out.f32(this.masses[slot]);
    out.count(size);
    out.u8((weighted ? WEIGHTED : 0) | (wide ? WIDE : 0));
    const width = (wide ? 7 : 6) + (weighted ? 4 : 0);
    let at = out.claim(size * width);
    const { view } = out;
    for (let k = 0; k < size; k++, at += width) {
      const entry = entryAt(block, k);
      // The next word overwrites what the number does not need.
      view.setInt32(at, legend.numberOf(i32[entry]), true);
      if (weighted) view.setInt32(at + width - 8, i32[entry + WEIGHT], true);
      view.setInt32(at + width - 4, i32[entry + COUNT], true);
    }
  }

  read(shard: number, row: number, input: ByteReader, items: Int32Array): void {
    const slot = this.slot(shard, row);
    this.masses[slot] = input.f32();
    const size = input.count();
    const flags = input.u8();
    this.#setSize(slot, size);
    const { i32 } = this.heap;
    const { view } = input;
    const block = this.blocks[slot];
    if (size % 4 > 0) this.#clearGroup(entryAt(block, size & ~3));
    const mask = flags & WIDE ? 0xff_ffff : 0xffff;
    const width = (flags & WIDE ? 7 : 6) + (flags & WEIGHTED ? 4 : 0);
    for (let k = 0, at = input.skip(size * width); k < size; k++, at += width) {
      const entry = entryAt(block, k);
      i32[entry] = items[view.getInt32(at, true) & mask];
      i32[entry + WEIGHT] = flags & WEIGHTED ? view.getInt32(at + width - 8, true) : 0;
      i32[entry + COUNT] = view.getInt32(at + width - 4, true);
    }
  }

  erase(shard: number, row: number): void {
    const slot = this.slot(shard, row);
    this.heap.release(this.blocks[slot]);
    this.blocks[slot] = this.sizes[slot] = this.masses[slot] = 0;
  }

  #setSize(slot: number, size: number): void {
    const room = roomFor(this.sizes[slot]);
    if (size > room) this.blocks[slot] = this.heap.resize(this.blocks[slot], ENTRY * room, ENTRY * roomFor(size));
    this.sizes[slot] = size;
  }

  #append(slot: number, neighbour: number): number {
    if (this.sizes[slot] >= this.cap) {
      const kept = Math.floor(KEPT * this.cap);
      this.heap.kernel.prune(this.blocks[slot], this.sizes[slot], kept, AGEING, this.#scratch);
      this.sizes[slot] = kept;
    }
    const place = this.sizes[slot];
    this.#setSize(slot, place + 1);
    const entry = entryAt(this.blocks[slot], place);
    if (place % 4 === 0) this.#clearGroup(entry);
    this.heap.i32[entry] = neighbour;
    return place;
  }

  #clearGroup(start: number): void {
    const { i32 } = this.heap;
    for (let k = 0; k < GROUP; k++) i32[start + k] = 0;
  }
}
