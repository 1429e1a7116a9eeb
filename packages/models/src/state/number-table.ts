import type { ByteReader, ByteWriter } from "./bytes.ts";
import { grown } from "./grow.ts";
import { type ItemIndex, NO_ITEM } from "./item-index.ts";
import { Table } from "./table.ts";

/** A few doubles for each item, and a few for each shard. */
export class NumberTable extends Table {
  /** `itemWidth` numbers per item. */
  values = new Float64Array(0);
  readonly shardRows: Float64Array[];

  constructor(
    private readonly index: ItemIndex,
    private readonly itemWidth: number,
    shardWidth: number,
  ) {
    super(index.shards);
    this.shardRows = Array.from({ length: index.shards }, () => new Float64Array(shardWidth));
    index.onGrow((capacity) => {
      this.values = grown(this.values, capacity * itemWidth);
    });
  }

  /** The sum of one column of the shards' rows. */
  total(column: number): number {
    let sum = 0;
    for (const row of this.shardRows) sum += row[column];
    return sum;
  }

  write(shard: number, row: number, out: ByteWriter): void {
    for (const value of this.#row(shard, row)) out.f64(value);
  }

  read(shard: number, row: number, input: ByteReader): void {
    const values = this.#row(shard, row);
    for (let k = 0; k < values.length; k++) values[k] = input.f64();
  }

  erase(shard: number, row: number): void {
    if (row === NO_ITEM || this.index.owners[row] === shard) this.#row(shard, row).fill(0);
  }

  #row(shard: number, row: number): Float64Array {
    if (row === NO_ITEM) return this.shardRows[shard];
    return this.values.subarray(row * this.itemWidth, (row + 1) * this.itemWidth);
  }
}
