import type { Item } from "@eddy/contracts";
import type { ByteReader, ByteWriter } from "./bytes.ts";
import { grown } from "./grow.ts";
import { type ItemIndex, NO_ITEM } from "./item-index.ts";
import { Table } from "./table.ts";

export interface Listing {
  id: string;
  /** Undefined for an item that is known from events alone. */
  record: Item | undefined;
  deleted: boolean;
}

/** Each item's id, what the shop has said about it, and whether it may be served. */
export class Catalogue extends Table {
  /** 1 for each item that may be served. */
  servable = new Uint8Array(0);
  /** Items that are known and not deleted. */
  count = 0;
  /** Items that have a record. */
  described = 0;
  readonly #listings: (Listing | undefined)[] = [];

  constructor(private readonly index: ItemIndex) {
    super(index.shards);
    index.onGrow((capacity) => {
      this.servable = grown(this.servable, capacity);
      this.#listings.length = capacity;
    });
  }

  listing(item: number): Readonly<Listing> | undefined {
    return this.#listings[item];
  }

  /** Notes an item that an event names. A deleted item stays deleted. */
  meet(item: number, id: string): void {
    if (!this.#listings[item]) this.list(item, { id, record: undefined, deleted: false });
  }

  list(item: number, listing: Listing): void {
    this.#set(item, listing);
    this.touch(this.index.owners[item], item, Number.POSITIVE_INFINITY);
  }

  write(_shard: number, row: number, out: ByteWriter): void {
    out.text(JSON.stringify(this.#listings[row]));
  }

  read(_shard: number, row: number, input: ByteReader): void {
    this.#set(row, JSON.parse(input.text()));
  }

  erase(shard: number, row: number): void {
    if (row !== NO_ITEM && this.index.owners[row] === shard) this.#set(row, undefined);
  }

  #set(item: number, listing: Listing | undefined): void {
    const present = listing?.deleted === false;
    this.count += Number(present) - Number(this.#listings[item]?.deleted === false);
    this.described += Number(listing?.record !== undefined) - Number(this.#listings[item]?.record !== undefined);
    this.#listings[item] = listing;
    this.servable[item] = Number(present && listing.record?.available !== false);
    this.announce(item);
  }
}
