import { ByteWriter } from "@eddy/models";
import type { Write } from "../storage.ts";
import { chunksOf, type Journal } from "./journal.ts";

/**
 * Plans to empty every chunk that holds an outdated copy of a row about users, and marks its other rows to be written
 * again. The writes belong in the checkpoint's swap. An empty chunk stays, since readers take a gap for damage.
 */
export function planPurge({ placements, chunkRows, chunkBytes, shard, generation }: Journal, first: number): Write[] {
  const out = new ByteWriter();
  const writes: Write[] = [];
  for (const [name, { table, chunks }] of placements) {
    if (!table.holdsUsers) continue;
    const current = new Map<number, number[]>();
    chunks.forEach((chunk, row) => {
      if (table.changes[shard].amounts[row] > 0) return;
      if (!current.has(chunk)) current.set(chunk, []);
      current.get(chunk)?.push(row);
    });
    for (const [number, held] of chunkRows) {
      const rows = current.get(number) ?? [];
      if (held.table !== table || number < first || rows.length === held.rows) continue;
      for (const row of rows) table.touch(shard, row, 0);
      out.text(name);
      out.count(0);
      chunkRows.delete(number);
      chunkBytes.set(number, out.length);
      writes.push({ table: chunksOf(generation), field: String(number), value: out.take() });
    }
  }
  return writes;
}
