import type { ReadFields, Write } from "../storage.ts";

/** The writes of one batch. Reads see them, and each field is written once. */
export class Draft {
  readonly #tables = new Map<string, Map<string, Write>>();

  constructor(private readonly stored: ReadFields) {}

  readonly read: ReadFields = async (table, fields) => {
    const written = this.#tables.get(table);
    const unwritten = fields.filter((field) => !written?.has(field));
    const values = unwritten.length > 0 ? await this.stored(table, unwritten) : [];
    let next = 0;
    return fields.map((field) => (written?.has(field) ? written.get(field)?.value : values[next++]));
  };

  async readJson<T>(table: string, field: string): Promise<T | undefined> {
    const [bytes] = await this.read(table, [field]);
    return bytes && JSON.parse(bytes.toString());
  }

  set(table: string, field: string, value: Buffer | undefined): void {
    if (!this.#tables.has(table)) this.#tables.set(table, new Map());
    this.#tables.get(table)?.set(field, { table, field, value });
  }

  setJson(table: string, field: string, value: object): void {
    this.set(table, field, Buffer.from(JSON.stringify(value)));
  }

  remove(table: string, fields: readonly string[]): void {
    for (const field of fields) this.set(table, field, undefined);
  }

  /** The draft is then empty. */
  take(): Write[] {
    const writes: Write[] = [];
    for (const written of this.#tables.values()) for (const write of written.values()) writes.push(write);
    this.#tables.clear();
    return writes;
  }
}
