import { randomUUID } from "node:crypto";
import { type Lease, LeaseLost, type Write } from "../store.ts";
import type { Connection } from "./connection.ts";
import type { EvictionWatch } from "./inspect.ts";
import type { Keys } from "./keys.ts";
import type { Argument, Scripts } from "./scripts.ts";

const FIELDS_PER_READ = 4000;

export class RedisLease implements Lease {
  private token: string = randomUUID();

  constructor(
    private readonly connection: Connection,
    private readonly scripts: Scripts,
    private readonly keys: Keys,
    private readonly shard: string,
    private readonly eviction: EvictionWatch,
  ) {}

  async acquire(): Promise<void> {
    this.eviction.refuse();
    const { connection, scripts } = this;
    const lease = this.keys.lease(this.shard);
    const owner = await connection.call(connection.client.hget(lease, "owner"));
    await connection.call(scripts.acquireShard(lease, owner ?? "", this.token));
  }

  async read(table: string, fields: readonly string[]): Promise<(Buffer | undefined)[]> {
    if (fields.length > FIELDS_PER_READ) {
      const parts = Array.from({ length: Math.ceil(fields.length / FIELDS_PER_READ) }, (_, k) =>
        this.read(table, fields.slice(k * FIELDS_PER_READ, (k + 1) * FIELDS_PER_READ)),
      );
      return (await Promise.all(parts)).flat();
    }
    const { connection, scripts, keys, shard } = this;
    const values = await connection.call(
      scripts.readShardBuffer(keys.lease(shard), keys.table(shard, table), this.token, fields),
    );
    if (!values) throw new LeaseLost(shard);
    return values.map((value) => value ?? undefined);
  }

  async commit(writes: readonly Write[]): Promise<void> {
    this.eviction.refuse();
    const { connection, scripts, keys, shard } = this;
    const next = randomUUID();
    const names = [keys.lease(shard)];
    let args: Argument[] = [this.token, next, keys.commits, shard];
    for (const [table, { set, removed }] of groupByTable(writes)) {
      names.push(keys.table(shard, table));
      args = args.concat(set.length / 2, removed.length, set, removed);
    }
    if (!(await connection.call(scripts.commitShard(names.length, names, args)))) throw new LeaseLost(shard);
    this.token = next;
  }

  async check(): Promise<void> {
    const { connection, keys, shard } = this;
    const token = await connection.call(connection.client.hget(keys.lease(shard), "token"));
    if (token !== this.token) throw new LeaseLost(shard);
  }
}

interface Changes {
  /** Fields and their values, in turn. */
  set: Argument[];
  removed: string[];
}

function groupByTable(writes: readonly Write[]): Map<string, Changes> {
  const tables = new Map<string, Changes>();
  for (const { table, field, value } of writes) {
    const changes = tables.get(table) ?? { set: [], removed: [] };
    tables.set(table, changes);
    if (value) changes.set.push(field, value);
    else changes.removed.push(field);
  }
  return tables;
}
