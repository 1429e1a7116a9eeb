import type { ByteReader, ByteWriter } from "./bytes.ts";
import type { ItemIndex } from "./item-index.ts";
import { Table } from "./table.ts";

/** It follows each id, and is no part of any UTF-8. */
const END = 0xff;

interface Row {
  /** The ids lie from `start` up to `end`, the oldest first. */
  bytes: Buffer;
  start: number;
  end: number;
  count: number;
}

const NO_ROW: Readonly<Row> = { bytes: Buffer.alloc(0), start: 0, end: 0, count: 0 };

/**
 * For each item, the ids of its latest users, up to a cap. Rows are changed and published far more often than they are
 * asked for, so each is kept as it is stored, in bytes that change in place.
 */
export class UserListTable extends Table {
  override readonly holdsUsers = true;
  readonly #rows: (Row | undefined)[] = [];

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
    const row = this.#rows[item] ?? NO_ROW;
    const userIds: string[] = [];
    for (let at = row.start, next = 0; at < row.end; at = next) {
      next = after(row, at);
      userIds.push(row.bytes.toString("utf8", at, next - 1));
    }
    return userIds;
  }

  add(shard: number, item: number, userId: string): void {
    const row = this.#rowWithRoom(item, 3 * userId.length + 1);
    if (row.count < this.cap) row.count++;
    else row.start = after(row, row.start);
    row.end += row.bytes.write(userId, row.end);
    row.bytes[row.end++] = END;
    this.touch(shard, item, 1 / row.count);
  }

  remove(shard: number, item: number, userId: string): void {
    const row = this.#rows[item];
    const id = Buffer.from(userId);
    for (let at = row?.start ?? 0, next = 0; row && at < row.end; at = next) {
      next = after(row, at);
      if (next - at - 1 !== id.length || id.compare(row.bytes, at, next - 1) !== 0) continue;
      row.bytes.copyWithin(at, next, row.end);
      row.end -= next - at;
      row.count--;
      this.touch(shard, item, 1);
      return;
    }
  }

  write(_shard: number, item: number, out: ByteWriter): void {
    const { bytes, start, end, count } = this.#rows[item] ?? NO_ROW;
    out.count(count);
    out.bytes(bytes.subarray(start, end));
  }

  read(_shard: number, item: number, input: ByteReader): void {
    const count = input.count();
    const ids = input.bytes();
    const row = this.#rows[item] ?? this.#rowWithRoom(item, ids.length);
    if (row.bytes.length < ids.length) row.bytes = allocate(ids.length);
    row.bytes.set(ids);
    row.start = 0;
    row.end = ids.length;
    row.count = count;
  }

  erase(shard: number, row: number): void {
    if (this.index.owners[row] === shard) this.#rows[row] = undefined;
  }

  #rowWithRoom(item: number, more: number): Row {
    this.#rows[item] ??= { bytes: NO_ROW.bytes, start: 0, end: 0, count: 0 };
    const row = this.#rows[item];
    const { bytes, start, end } = row;
    if (end + more <= bytes.length) return row;
    if (end - start + more > bytes.length) row.bytes = allocate(end - start + more);
    bytes.copy(row.bytes, 0, start, end);
    row.start = 0;
    row.end = end - start;
    return row;
  }
}

/** With room to grow. */
function allocate(length: number): Buffer {
  return Buffer.allocUnsafeSlow(Math.ceil(1.25 * length));
}

/** The place of the id after the one at `at`. */
function after({ bytes }: Row, at: number): number {
  let next = at;
  while (bytes[next++] !== END);
  return next;
}
