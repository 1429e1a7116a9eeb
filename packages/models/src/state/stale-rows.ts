import { grown } from "./grow.ts";
import type { ItemIndex } from "./item-index.ts";
import type { Table } from "./table.ts";

/** The rows of some tables that have changed since their reader last took them. */
export class StaleRows {
  #rows: number[] = [];
  #listed = new Uint8Array(0);

  constructor(index: ItemIndex, tables: readonly Table[]) {
    index.onGrow((capacity) => {
      this.#listed = grown(this.#listed, capacity);
    });
    for (const table of tables) table.onChange((row) => this.#add(row));
  }

  take(): number[] {
    const rows = this.#rows;
    this.#rows = [];
    for (const row of rows) this.#listed[row] = 0;
    return rows;
  }

  #add(row: number): void {
    if (this.#listed[row]) return;
    this.#listed[row] = 1;
    this.#rows.push(row);
  }
}
