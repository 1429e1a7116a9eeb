import { Heap } from "./kernel/heap.ts";
import type { Part } from "./model.ts";
import { Catalogue } from "./state/catalogue.ts";
import { ItemIndex } from "./state/item-index.ts";
import type { Table } from "./state/table.ts";

/** Everything that one process knows about items, from every shard. */
export class ItemSpace {
  readonly index: ItemIndex;
  readonly heap = new Heap();
  /** By the name that each is stored under. */
  readonly tables = new Map<string, Table>();
  readonly catalogue: Catalogue;
  /** Rises when rows are published or loaded, so that what is derived from them can be kept until then. */
  version = 0;
  readonly #parts = new Map<Part<unknown>, unknown>();

  constructor(readonly shards: number) {
    this.index = new ItemIndex(shards);
    this.catalogue = this.declare("catalogue", new Catalogue(this.index));
  }

  /** The one instance of a model or of a part that models share. */
  use<T>(part: Part<T>): T {
    if (!this.#parts.has(part)) this.#parts.set(part, new part(this));
    return this.#parts.get(part) as T;
  }

  has(part: Part<unknown>): boolean {
    return this.#parts.has(part);
  }

  declare<T extends Table>(name: string, table: T): T {
    this.tables.set(name, table);
    return table;
  }
}
