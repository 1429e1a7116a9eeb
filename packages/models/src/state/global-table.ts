import { GLOBAL_SHARD } from "../model.ts";
import type { ByteReader, ByteWriter } from "./bytes.ts";
import { grown } from "./grow.ts";
import type { ItemIndex } from "./item-index.ts";
import { Table } from "./table.ts";

/** Floats for each item that all belong to `GLOBAL_SHARD`, whichever shard owns the item. */
export class GlobalTable extends Table {
  /** `width` numbers per item. */
  values = new Float32Array(0);

  constructor(
    index: ItemIndex,
    private readonly width: number,
  ) {
    super(index.shards);
    index.onGrow((capacity) => {
      this.values = grown(this.values, capacity * width);
    });
  }

  write(_shard: number, row: number, out: ByteWriter): void {
    for (let k = 0; k < this.width; k++) out.f32(this.values[row * this.width + k]);
  }

  read(_shard: number, row: number, input: ByteReader): void {
    for (let k = 0; k < this.width; k++) this.values[row * this.width + k] = input.f32();
  }

  erase(shard: number, row: number): void {
    if (shard === GLOBAL_SHARD) this.values.fill(0, row * this.width, (row + 1) * this.width);
  }
}
