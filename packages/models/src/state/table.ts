import type { ByteReader, ByteWriter } from "./bytes.ts";
import { Changes } from "./changes.ts";
import type { Legend } from "./legend.ts";

/**
 * Learned state, as rows by shard and item. Only a shard's owner changes its rows, and reports each with `touch`.
 * The engine stores them, and copies them to every replica, through `write` and `read`.
 */
export abstract class Table {
  readonly changes: Changes[];
  readonly #listeners: ((row: number) => void)[] = [];
  /** Rows name users, so a deletion must leave no outdated copy of one in the store. */
  readonly holdsUsers: boolean = false;

  constructor(shards: number) {
    this.changes = Array.from({ length: shards }, () => new Changes());
  }

  /** Rows that have changed the most for their size are published first. */
  touch(shard: number, row: number, amount: number): void {
    this.changes[shard].add(row, amount);
  }

  /** In a table that announces its changes: calls the listener for each row, changed at first hand or from a journal. */
  onChange(listener: (row: number) => void): void {
    this.#listeners.push(listener);
  }

  protected announce(row: number): void {
    for (const listener of this.#listeners) listener(row);
  }

  /** A row names other items by their numbers in the legend. */
  abstract write(shard: number, row: number, out: ByteWriter, legend: Legend): void;

  /** Replaces the row. `items` holds the item for each number of the legend. */
  abstract read(shard: number, row: number, input: ByteReader, items: Int32Array): void;

  /** Empties the row. */
  abstract erase(shard: number, row: number): void;
}
