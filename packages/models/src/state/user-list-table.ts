import type { ByteReader, ByteWriter } from "./bytes.ts";
import type { ItemIndex } from "./item-index.ts";
import { Table } from "./table.ts";

/** For each item, the ids of its latest users, up to a cap. */
export class UserListTable extends Table {
  readonly #lists: (string[] | undefined)[] = [];

  constructor(
    private readonly index: ItemIndex,
    private readonly cap: number,
  ) {
    super(index.shards);
    index.onGrow((capacity) => {
      this.#lists.length = capacity;
    });
  }

  users(item: number): readonly string[] {
    return this.#lists[item] ?? [];
  }

  add(shard: number, item: number, userId: string): void {
    this.#lists[item] ??= [];
    const list = this.#lists[item];
    if (list.push(userId) > this.cap) list.shift();
    this.touch(shard, item, 1 / list.length);
  }

  write(_shard: number, row: number, out: ByteWriter): void {
    out.text(JSON.stringify(this.users(row)));
  }

  read(_shard: number, row: number, input: ByteReader): void {
    this.#lists[row] = JSON.parse(input.text());
  }

  erase(shard: number, row: number): void {
    if (this.index.owners[row] === shard) this.#lists[row] = undefined;
  }
}
