/** Opaque bytes in tables, grouped into shards that each change atomically: Redis, or a local folder. */
export interface Store {
  /** Reads fields of one table at one instant. A missing field is undefined. */
  read(shard: string, table: string, fields: readonly string[]): Promise<(Buffer | undefined)[]>;

  /** Becomes the one writer of a shard. Every earlier lease on it is lost. */
  acquire(shard: string): Promise<Lease>;

  /** A value that belongs to no shard. The last write wins. */
  get(name: string): Promise<string | undefined>;
  set(name: string, value: string): Promise<void>;

  /**
   * Calls back soon after a commit to any shard, from any process. It is a hint that may be missed while the
   * connection is down, so watchers also poll. Gives the function that stops watching.
   */
  watch(listener: (shard: string) => void): () => void;

  /** Why the store cannot be used at present, if it cannot. */
  readonly trouble: string | undefined;

  /** Of each server, as last seen, if the store lives in memory. */
  readonly memory?: readonly Memory[];

  close(): Promise<void>;
}

/** In bytes. A limit of 0 is none. */
export interface Memory {
  node: string;
  used: number;
  limit: number;
}

export interface Write {
  table: string;
  field: string;
  /** Undefined removes the field. */
  value: Buffer | undefined;
}

/**
 * The right to write one shard, held as a random token that every commit swaps for a new one. So a lease is
 * lost when another owner acquires the shard, and also when the store forgets this owner's last commits.
 * Each method then rejects with `LeaseLost`. Calls on one lease must not overlap with a commit.
 */
export interface Lease {
  /** Like `Store.read`, and proves that the fields are as this lease left them. */
  read(table: string, fields: readonly string[]): Promise<(Buffer | undefined)[]>;

  /** Applies all of the writes or none. Each field appears at most once. */
  commit(writes: readonly Write[]): Promise<void>;

  check(): Promise<void>;
}

export class LeaseLost extends Error {
  constructor(shard: string) {
    super(`shard ${shard} has another owner, or the store lost its last writes`);
  }
}

/** Binds `Store.read` to one shard. */
export function readerOf(store: Store, shard: string): Lease["read"] {
  return (table, fields) => store.read(shard, table, fields);
}
