import { fromJsonBytes, type ReadFields, toJsonBytes, type Write } from "../storage.ts";

/** The writes of one batch. Reads see them, and each field is written once. */
export class Draft {
  /** By table and field. A table is here once it has been read or `set`. */
  readonly #tables = new Map<string, Map<string, Write>>();
  #added: Write[] = [];

  constructor(private readonly stored: ReadFields) {}

  readonly read: ReadFields = async (table, fields) => {
    const written = this.#table(table);
    const unwritten = fields.filter((field) => !written.has(field));
    const values = unwritten.length > 0 ? await this.stored(table, unwritten) : [];
    let next = 0;
    return fields.map((field) => (written.has(field) ? written.get(field)?.value : values[next++]));
  };

  async readJson<T>(table: string, field: string): Promise<T | undefined> {
    const [bytes] = await this.read(table, [field]);
    return fromJsonBytes(bytes);
  }

  set(table: string, field: string, value: Buffer | undefined): void {
    this.#table(table).set(field, { table, field, value });
  }

  /** A cheaper `set` for the usual batch. No field may be added twice with no read or `set` of its table in between. */
  add(table: string, field: string, value: Buffer): void {
    if (this.#tables.has(table)) this.set(table, field, value);
    else this.#added.push({ table, field, value });
  }

  setJson(table: string, field: string, value: object): void {
    this.set(table, field, toJsonBytes(value));
  }

  remove(table: string, fields: readonly string[]): void {
    for (const field of fields) this.set(table, field, undefined);
  }

  /** The draft is then empty. */
  take(): Write[] {
    const writes = this.#added;
    for (const written of this.#tables.values()) for (const write of written.values()) writes.push(write);
    this.#added = [];
    this.#tables.clear();
    return writes;
  }

  #table(table: string): Map<string, Write> {
    let written = this.#tables.get(table);
    if (!written) {
      written = new Map(this.#added.filter((write) => write.table === table).map((write) => [write.field, write]));
      this.#added = this.#added.filter((write) => write.table !== table);
      this.#tables.set(table, written);
    }
    return written;
  }
}
