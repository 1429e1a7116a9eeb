import { randomLcg } from "d3-random";
import type { Heap } from "../kernel/heap.ts";
import type { ByteReader, ByteWriter } from "./bytes.ts";
import type { ItemIndex } from "./item-index.ts";
import { bitsOf } from "./key.ts";
import { Table } from "./table.ts";

/** One vector of floats for each item, side by side where the kernel can scan them. */
export class VectorTable extends Table {
  #block = 0;

  constructor(
    private readonly index: ItemIndex,
    private readonly heap: Heap,
    readonly length: number,
  ) {
    super(index.shards);
    index.onGrow((capacity, previous) => {
      this.#block = heap.resize(this.#block, previous * length, capacity * length);
    });
  }

  /** Where the item's vector is in the heap. */
  at(item: number): number {
    return this.#block + item * this.length;
  }

  /** Fills the first `count` places with noise of about this norm, which depends on the item's key alone. */
  randomize(item: number, count: number, norm: number): void {
    const random = randomLcg(bitsOf(this.index.keys[item]));
    for (let k = 0; k < count; k++) this.heap.f32[this.at(item) + k] = norm * Math.sqrt(12 / count) * (random() - 0.5);
  }

  override touch(shard: number, row: number, amount: number): void {
    super.touch(shard, row, amount);
    this.announce(row);
  }

  write(_shard: number, row: number, out: ByteWriter): void {
    const { f32 } = this.heap;
    for (let at = this.at(row), end = at + this.length; at < end; at++) out.f32(f32[at]);
  }

  read(_shard: number, row: number, input: ByteReader): void {
    const { f32 } = this.heap;
    for (let at = this.at(row), end = at + this.length; at < end; at++) f32[at] = input.f32();
    this.announce(row);
  }

  erase(shard: number, row: number): void {
    if (this.ownerOf(row) !== shard) return;
    this.heap.f32.fill(0, this.at(row), this.at(row + 1));
    this.announce(row);
  }

  protected ownerOf(row: number): number {
    return this.index.owners[row];
  }
}
