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
    out.words(this.heap.i32, this.at(row), this.length);
  }

  read(_shard: number, row: number, input: ByteReader): void {
    input.words(this.heap.i32, this.at(row), this.length);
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
