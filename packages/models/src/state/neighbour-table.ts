import type { Heap } from "../kernel/heap.ts";
import type { ByteReader, ByteWriter } from "./bytes.ts";
import { grown } from "./grow.ts";
import type { ItemIndex } from "./item-index.ts";
import { Table } from "./table.ts";

/** An entry is three words: the neighbour, then these two floats. */
export const COUNT = 1;
export const WEIGHT = 2;
export const ENTRY = 3;

/** The share of a full row that is dropped to make room. */
const PRUNED = 0.25;

function roomFor(size: number): number {
  return size === 0 ? 0 : (size + 7) & ~7;
}

/** For each shard and item, a capped list of neighbours. So memory grows with items, never with pairs of them. */
export class NeighbourTable extends Table {
  /** By `slot`: where the entries start in the heap, how many there are, and the sum of all counts ever added. */
  blocks = new Int32Array(0);
  sizes = new Int32Array(0);
  masses = new Float32Array(0);
  readonly #counts: Float32Array;

  constructor(
    private readonly index: ItemIndex,
    private readonly heap: Heap,
    readonly cap: number,
  ) {
    super(index.shards);
    this.#counts = new Float32Array(cap);
    index.onGrow((capacity) => {
      this.blocks = grown(this.blocks, capacity * index.shards);
      this.sizes = grown(this.sizes, capacity * index.shards);
      this.masses = grown(this.masses, capacity * index.shards);
    });
  }

  slot(shard: number, row: number): number {
    return row * this.index.shards + shard;
  }

  /** Counts a meeting with a neighbour, and gives the place of its entry. */
  add(shard: number, row: number, neighbour: number, count: number): number {
    const slot = this.slot(shard, row);
    const { i32 } = this.heap;
    let entry = this.blocks[slot];
    const end = entry + ENTRY * this.sizes[slot];
    while (entry < end && i32[entry] !== neighbour) entry += ENTRY;
    if (entry === end) entry = this.#append(slot, neighbour);
    this.heap.f32[entry + COUNT] += count;
    this.masses[slot] += count;
    this.touch(shard, row, count / this.masses[slot]);
    return entry;
  }

  write(shard: number, row: number, out: ByteWriter): void {
    const slot = this.slot(shard, row);
    const { i32, f32 } = this.heap;
    const { keys } = this.index;
    out.f32(this.masses[slot]);
    out.u32(this.sizes[slot]);
    for (let entry = this.blocks[slot], end = entry + ENTRY * this.sizes[slot]; entry < end; entry += ENTRY) {
      out.f64(keys[i32[entry]]);
      out.f32(f32[entry + COUNT]);
      out.f32(f32[entry + WEIGHT]);
    }
  }

  read(shard: number, row: number, input: ByteReader): void {
    const slot = this.slot(shard, row);
    const { heap, index } = this;
    this.masses[slot] = input.f32();
    const size = input.u32();
    this.#setSize(slot, size);
    for (let entry = this.blocks[slot], end = entry + ENTRY * size; entry < end; entry += ENTRY) {
      const neighbour = index.intern(input.f64());
      heap.i32[entry] = neighbour;
      heap.f32[entry + COUNT] = input.f32();
      heap.f32[entry + WEIGHT] = input.f32();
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
    if (this.sizes[slot] >= this.cap) this.#prune(slot);
    this.#setSize(slot, this.sizes[slot] + 1);
    const entry = this.blocks[slot] + ENTRY * (this.sizes[slot] - 1);
    const { i32 } = this.heap;
    i32[entry] = neighbour;
    i32[entry + COUNT] = i32[entry + WEIGHT] = 0;
    return entry;
  }

  /** Drops the rarest neighbours, the oldest first among equals, and ages the rest so that newcomers can overtake. */
  #prune(slot: number): void {
    const { i32, f32 } = this.heap;
    const start = this.blocks[slot];
    const counts = this.#counts;
    for (let k = 0; k < this.cap; k++) counts[k] = f32[start + ENTRY * k + COUNT];
    const dropped = Math.ceil(PRUNED * this.cap);
    const limit = counts.sort()[dropped - 1];
    let ties = dropped - counts.indexOf(limit);
    let to = start;
    for (let from = start; from < start + ENTRY * this.cap; from += ENTRY) {
      const count = f32[from + COUNT];
      if (count < limit || (count === limit && ties-- > 0)) continue;
      i32[to] = i32[from];
      f32[to + COUNT] = count * AGEING;
      f32[to + WEIGHT] = f32[from + WEIGHT];
      to += ENTRY;
    }
    this.sizes[slot] = (to - start) / ENTRY;
  }
}
const AGEING = Number(process.env.AGEING ?? 0.99);
