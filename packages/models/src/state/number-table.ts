import type { ByteReader, ByteWriter } from "./bytes.ts";
import { grown } from "./grow.ts";
import { type ItemIndex, NO_ITEM } from "./item-index.ts";
import { Table } from "./table.ts";

/** Keeps reads from being optimized away. */
const SINK = new Float64Array(1);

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

  /** Reads the items' rows in one tight loop, so that they wait for memory together and not in turn. */
  warm(items: readonly number[]): void {
    const { values, itemWidth } = this;
    let sum = 0;
    for (const item of items) sum += values[itemWidth * item] + values[itemWidth * (item + 1) - 1];
    SINK[0] = sum;
  }

  override touch(shard: number, row: number, amount: number): void {
    super.touch(shard, row, amount);
    this.announce(row);
  }

  write(shard: number, row: number, out: ByteWriter): void {
    const values = this.#valuesOf(shard, row);
    for (let k = row * this.itemWidth, end = this.#endOf(shard, row); k < end; k++) out.f64(values[k]);
  }

  read(shard: number, row: number, input: ByteReader): void {
    const values = this.#valuesOf(shard, row);
    for (let k = row * this.itemWidth, end = this.#endOf(shard, row); k < end; k++) values[k] = input.f64();
    this.announce(row);
  }

  erase(shard: number, row: number): void {
    if (row !== NO_ITEM && this.index.owners[row] !== shard) return;
    this.#valuesOf(shard, row).fill(0, row * this.itemWidth, this.#endOf(shard, row));
    this.announce(row);
  }

  #valuesOf(shard: number, row: number): Float64Array {
    return row === NO_ITEM ? this.shardRows[shard] : this.values;
  }

  #endOf(shard: number, row: number): number {
    return row === NO_ITEM ? this.shardRows[shard].length : (row + 1) * this.itemWidth;
  }
}
