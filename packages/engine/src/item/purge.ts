import { ByteWriter } from "@eddy/models";
import type { Write } from "../storage.ts";
import { chunksOf, type Journal, type Placements } from "./journal.ts";

/**
 * Plans to empty every chunk that holds an outdated copy of a row about users, and marks its other rows to be written
 * again. The writes belong in the checkpoint's swap. An empty chunk stays, since readers take a gap for damage.
 */
export function planPurge(journal: Journal, first: number): Write[] {
  const { placements, chunkRows, chunkBytes, shard, generation } = journal;
  const out = new ByteWriter();
  const writes: Write[] = [];
  for (const [name, placed] of placements) {
    const { table } = placed;
    if (!table.holdsUsers) continue;
    const current = unchangedRows(placed, shard);
    for (const [number, held] of chunkRows) {
      const rows = current.get(number) ?? [];
      if (held.table !== table || number < first || rows.length === held.rows) continue;
      for (const row of rows) table.touch(shard, row, 0);
      out.text(name);
      journal.writeSeal(out);
      chunkRows.delete(number);
      chunkBytes.set(number, out.length);
      writes.push({ table: chunksOf(generation), field: String(number), value: out.take() });
    }
  }
  return writes;
}

/** By the chunk that holds them. */
function unchangedRows({ table, chunks }: Placements, shard: number): Map<number, number[]> {
  const rows = new Map<number, number[]>();
  for (let row = 0; row < chunks.length; row++) {
    if (chunks[row] === 0 || table.changes[shard].has(row)) continue;
    if (!rows.get(chunks[row])?.push(row)) rows.set(chunks[row], [row]);
  }
  return rows;
}
