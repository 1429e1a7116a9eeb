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

/** Each shard has one small JSON record that says how far it has come. */
export async function readProgress<T>(read: ReadFields): Promise<T | undefined> {
  const [bytes] = await read("progress", ["now"]);
  return bytes && JSON.parse(bytes.toString());
}

export function writeProgress(progress: object): Write {
  return { table: "progress", field: "now", value: Buffer.from(JSON.stringify(progress)) };
}
