import type { ByteReader, ByteWriter } from "./bytes.ts";
import type { ItemIndex } from "./item-index.ts";
import { Table } from "./table.ts";

/**
 * For each item, the ids of its latest users, up to a cap. Rows are published far more often than they are asked for,
 * so each is kept as it is stored: one text, with a line of JSON for each id.
 */
export class UserListTable extends Table {
  override readonly holdsUsers = true;
  readonly #rows: ({ lines: string; count: number } | undefined)[] = [];

  constructor(
    private readonly index: ItemIndex,
    private readonly cap: number,
  ) {
    super(index.shards);
    index.onGrow((capacity) => {
      this.#rows.length = capacity;
    });
  }

  users(item: number): readonly string[] {
    return JSON.parse(`[${this.#rows[item]?.lines.slice(0, -1).replaceAll("\n", ",") ?? ""}]`);
  }

  add(shard: number, item: number, userId: string): void {
    this.#rows[item] ??= { lines: "", count: 0 };
    const row = this.#rows[item];
    if (row.count < this.cap) row.count++;
    else row.lines = row.lines.slice(row.lines.indexOf("\n") + 1);
    row.lines += `${JSON.stringify(userId)}\n`;
    this.touch(shard, item, 1 / row.count);
  }

  remove(shard: number, item: number, userId: string): void {
    const row = this.#rows[item];
    const line = `${JSON.stringify(userId)}\n`;
    const at = row ? `\n${row.lines}`.indexOf(`\n${line}`) : -1;
    if (!row || at < 0) return;
    row.lines = row.lines.slice(0, at) + row.lines.slice(at + line.length);
    row.count--;
    this.touch(shard, item, 1);
  }

  write(_shard: number, row: number, out: ByteWriter): void {
    out.count(this.#rows[row]?.count ?? 0);
    out.text(this.#rows[row]?.lines ?? "");
  }

  read(_shard: number, row: number, input: ByteReader): void {
    this.#rows[row] = { count: input.count(), lines: input.text() };
  }

  erase(shard: number, row: number): void {
    if (this.index.owners[row] === shard) this.#rows[row] = undefined;
  }
}
