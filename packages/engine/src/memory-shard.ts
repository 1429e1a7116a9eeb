import type { ReadFields, Write } from "./storage.ts";

/** One shard's tables, in memory. */
export class MemoryShard {
  readonly fields: Map<string, Buffer> = new Map();

  readonly read: ReadFields = async (table, fields) => fields.map((field) => this.fields.get(`${table} ${field}`));

  commit(writes: readonly Write[]): void {
    for (const { table, field, value } of writes) {
      if (value) this.fields.set(`${table} ${field}`, Buffer.from(value));
      else this.fields.delete(`${table} ${field}`);
    }
  }
}
