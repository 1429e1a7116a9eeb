/** The version of everything that Eddy stores: in the store, and on its own topics. */
export const FORMAT = 1;

// The engine does no I/O of its own. It is handed a way to read, and hands back what to write.

export type ReadFields = (table: string, fields: readonly string[]) => Promise<(Buffer | undefined)[]>;

export interface Write {
  table: string;
  field: string;
  /** Undefined removes the field. */
  value: Buffer | undefined;
}

export const userShardName = (shard: number): string => `users-${shard}`;
export const itemShardName = (shard: number): string => `items-${shard}`;

export function toJsonBytes(value: unknown): Buffer {
  return Buffer.from(JSON.stringify(value));
}

export function fromJsonBytes<T>(bytes: Buffer | undefined): T | undefined {
  return bytes && JSON.parse(bytes.toString());
}

/** Asks the store nothing if there are no fields. */
export async function readJson<T>(
  read: ReadFields,
  table: string,
  fields: readonly string[],
): Promise<(T | undefined)[]> {
  return fields.length > 0 ? (await read(table, fields)).map(fromJsonBytes<T>) : [];
}

/** Each shard has one small JSON record that says how far it has come. */
export const PROGRESS = { table: "progress", field: "now" } as const;

export async function readProgress<T>(read: ReadFields): Promise<T | undefined> {
  const [bytes] = await read(PROGRESS.table, [PROGRESS.field]);
  return fromJsonBytes(bytes);
}

export function writeProgress(progress: object, field: string = PROGRESS.field): Write {
  return { table: PROGRESS.table, field, value: toJsonBytes(progress) };
}

/** A way to read each shard of the two stages. */
export interface Readers {
  users: readonly ReadFields[];
  items: readonly ReadFields[];
}

export function readersOf(shards: number, readerOf: (name: string) => ReadFields): Readers {
  const [users, items] = [userShardName, itemShardName].map((nameOf) =>
    Array.from({ length: shards }, (_, shard) => readerOf(nameOf(shard))),
  );
  return { users, items };
}
