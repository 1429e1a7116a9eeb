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

  override touch(shard: number, row: number, amount: number): void {
    super.touch(shard, row, amount);
    this.announce(row);
  }

  write(shard: number, row: number, out: ByteWriter): void {
    const [values, from, to] = this.#place(shard, row);
    for (let k = from; k < to; k++) out.f64(values[k]);
  }

  read(shard: number, row: number, input: ByteReader): void {
    const [values, from, to] = this.#place(shard, row);
    for (let k = from; k < to; k++) values[k] = input.f64();
    this.announce(row);
  }

  erase(shard: number, row: number): void {
    if (row !== NO_ITEM && this.index.owners[row] !== shard) return;
    const [values, from, to] = this.#place(shard, row);
    values.fill(0, from, to);
    this.announce(row);
  }

  #place(shard: number, row: number): [values: Float64Array, from: number, to: number] {
    if (row === NO_ITEM) return [this.shardRows[shard], 0, this.shardRows[shard].length];
    return [this.values, row * this.itemWidth, (row + 1) * this.itemWidth];
  }
}
