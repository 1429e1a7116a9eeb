import type { ByteReader, ByteWriter } from "./bytes.ts";
import type { ItemIndex } from "./item-index.ts";
import { Table } from "./table.ts";

/** For each item, a capped set of tallies by key. A tally is a few sums, and the first says how much it was used. */
export class TallyTable extends Table {
  readonly #rows: (Map<number, number[]> | undefined)[] = [];

  constructor(
    private readonly index: ItemIndex,
    private readonly cap: number,
  ) {
    super(index.shards);
    index.onGrow((capacity) => {
      this.#rows.length = capacity;
    });
  }

  find(item: number, key: number): readonly number[] | undefined {
    return this.#rows[item]?.get(key);
  }

  /** Finds or adds a tally of `length` sums, and counts a use of it. The caller reports the change. */
  use(item: number, key: number, length: number): number[] {
    this.#rows[item] ??= new Map();
    const row = this.#rows[item];
    let tally = row.get(key);
    if (!tally) {
      if (row.size === this.cap) this.#prune(row);
      tally = new Array<number>(length).fill(0);
      row.set(key, tally);
    }
    tally[0]++;
    return tally;
  }

  write(_shard: number, row: number, out: ByteWriter): void {
    out.count(this.#rows[row]?.size ?? 0);
    for (const [key, tally] of this.#rows[row] ?? []) {
      out.u32(key);
      out.u8(tally.length);
      for (const sum of tally) out.f64(sum);
    }
  }

  read(_shard: number, row: number, input: ByteReader): void {
    const readTally = (): [number, number[]] => [input.u32(), Array.from({ length: input.u8() }, () => input.f64())];
    this.#rows[row] = new Map(Array.from({ length: input.count() }, readTally));
  }

  erase(shard: number, row: number): void {
    if (this.index.owners[row] === shard) this.#rows[row] = undefined;
  }

  /** Drops the least used half, the newest first among equals. */
  #prune(row: Map<number, number[]>): void {
    const byUse = [...row].sort((a, b) => b[1][0] - a[1][0]);
    for (const [key] of byUse.slice(this.cap / 2)) row.delete(key);
  }
}
