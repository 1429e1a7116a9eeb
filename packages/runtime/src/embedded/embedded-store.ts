import { type Lease, LeaseLost, type Store, type Write } from "../store/store.ts";
import { Watchers } from "../store/watchers.ts";
import { type Disk, MAX_KEY_BYTES, type Table } from "./disk.ts";

/** Leases live in memory: the folder has one process, and the disk never forgets a commit that it has confirmed. */
export class EmbeddedStore implements Store {
  private readonly fields: Table;
  private readonly values: Table;
  private readonly owners = new Map<string, Lease>();
  /** Per shard, settles when its last commit has landed or failed. */
  private readonly landing = new Map<string, Promise<unknown>>();
  private readonly watchers = new Watchers();

  constructor(private readonly disk: Disk) {
    this.fields = disk.table("fields");
    this.values = disk.table("values");
  }

  get trouble(): string | undefined {
    return this.disk.trouble;
  }

  /** Reads within one turn of the event loop share a snapshot. */
  async read(shard: string, table: string, fields: readonly string[]): Promise<(Buffer | undefined)[]> {
    return fields.map((field) => this.fields.getBinary(keyOf(shard, table, field)));
  }

  async acquire(shard: string): Promise<Lease> {
    const check = (): void => {
      if (this.owners.get(shard) !== lease) throw new LeaseLost(shard);
    };
    const lease: Lease = {
      check: async () => check(),
      read: async (table, fields) => {
        check();
        return this.read(shard, table, fields);
      },
      commit: async (writes) => {
        check();
        return this.commit(shard, writes);
      },
    };
    this.owners.set(shard, lease);
    // The last owner's commit may be on its way to the disk, and must not change what the new owner has read.
    await this.landing.get(shard);
    return lease;
  }

  async get(name: string): Promise<string | undefined> {
    return this.values.getBinary(keyOf("", "", name))?.toString();
  }

  async set(name: string, value: string): Promise<void> {
    const key = keyOf("", "", name);
    await this.disk.write(() => this.values.put(key, Buffer.from(value)));
  }

  watch(listener: (shard: string) => void): () => void {
    return this.watchers.add(listener);
  }

  /** The back end closes the disk. */
  async close(): Promise<void> {}

  private async commit(shard: string, writes: readonly Write[]): Promise<void> {
    const keys = writes.map(({ table, field }) => keyOf(shard, table, field));
    const landed = this.disk.write(() => {
      writes.forEach(({ value }, index) => {
        if (value) this.fields.put(keys[index], value);
        else this.fields.remove(keys[index]);
      });
    });
    this.landing.set(shard, Promise.allSettled([landed]));
    await landed;
    this.watchers.notify(shard);
  }
}

/** Lengths keep the parts apart, since no character is free to be a separator. */
function keyOf(shard: string, table: string, field: string): Buffer {
  const key = Buffer.from(`${shard.length}:${shard}${table.length}:${table}${field}`);
  if (key.length > MAX_KEY_BYTES) throw new RangeError(`a field name in table ${table} is too long to store`);
  return key;
}
