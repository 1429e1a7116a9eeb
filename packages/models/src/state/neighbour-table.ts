import type { Heap } from "../kernel/heap.ts";
import type { ByteReader, ByteWriter } from "./bytes.ts";
import { grown } from "./grow.ts";
import type { ItemIndex } from "./item-index.ts";
import type { Legend } from "./legend.ts";
import { Table } from "./table.ts";

/** An entry is three words: the neighbour, then these two floats. */
const COUNT = 1;
const WEIGHT = 2;
export const ENTRY = 3;

/** A full row keeps this share, and ages the counts so that newcomers can overtake. */
const KEPT = 0.75;
const AGEING = 0.995;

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

  /** Counts a meeting with a neighbour. */
  add(shard: number, row: number, neighbour: number, count: number): void {
    const slot = this.slot(shard, row);
    const found = this.heap.kernel.locate(this.blocks[slot], this.sizes[slot], neighbour);
    const place = found < this.sizes[slot] ? found : this.#append(slot, neighbour);
    this.heap.f32[this.blocks[slot] + ENTRY * place + COUNT] += count;
    this.masses[slot] += count;
    this.touch(shard, row, count / this.masses[slot]);
  }

  write(shard: number, row: number, out: ByteWriter, legend: Legend): void {
    const slot = this.slot(shard, row);
    const { i32, f32 } = this.heap;
    const start = this.blocks[slot];
    const end = start + ENTRY * this.sizes[slot];
    let weighted = false;
    for (let entry = start; entry < end && !weighted; entry += ENTRY) weighted = f32[entry + WEIGHT] !== 0;
    out.f32(this.masses[slot]);
    out.count(this.sizes[slot]);
    out.u8(Number(weighted));
    for (let entry = start; entry < end; entry += ENTRY) {
      out.count(legend.numberOf(i32[entry]));
      out.f32(f32[entry + COUNT]);
      if (weighted) out.f32(f32[entry + WEIGHT]);
    }
  }

  read(shard: number, row: number, input: ByteReader, items: Int32Array): void {
    const slot = this.slot(shard, row);
    this.masses[slot] = input.f32();
    const size = input.count();
    const weighted = input.u8() === 1;
    this.#setSize(slot, size);
    const { i32, f32 } = this.heap;
    for (let entry = this.blocks[slot], end = entry + ENTRY * size; entry < end; entry += ENTRY) {
      i32[entry] = items[input.count()];
      f32[entry + COUNT] = input.f32();
      f32[entry + WEIGHT] = weighted ? input.f32() : 0;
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
    const entry = this.blocks[slot] + ENTRY * place;
    const { i32 } = this.heap;
    i32[entry] = neighbour;
    i32[entry + COUNT] = i32[entry + WEIGHT] = 0;
    return place;
  }
}
