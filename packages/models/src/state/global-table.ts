import { GLOBAL_SHARD } from "../model.ts";
import { VectorTable } from "./vector-table.ts";

/** Vectors that all belong to `GLOBAL_SHARD`, whichever shard owns the item. */
export class GlobalTable extends VectorTable {
  protected override ownerOf(): number {
    return GLOBAL_SHARD;
  }
}
