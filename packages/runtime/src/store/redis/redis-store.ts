import { Gatherer } from "../../gatherer.ts";
import type { Lease, Memory, Store } from "../store.ts";
import { Watchers } from "../watchers.ts";
import type { Connection } from "./connection.ts";
import type { EvictionWatch } from "./inspect.ts";
import type { Keys } from "./keys.ts";
import { RedisLease } from "./lease.ts";
import { defineScripts, type Scripts } from "./scripts.ts";

/** Separate, so that a request's read never queues behind the bytes of a checkpoint. */
export type Connections = Record<"reads" | "writes" | "hints", Connection>;

export class RedisStore implements Store {
  private readonly scripts: Scripts;
  private readonly watchers = new Watchers();
  /** Every request reads a head and a value, and a command costs far more than one more field in it. */
  private readonly loneFields = new Gatherer((key, fields: string[]) => this.readFields(key, fields));
  private readonly values = new Gatherer(async (key) => {
    const { reads } = this.connections;
    reads.cork();
    return (await reads.call(reads.client.get(key))) ?? undefined;
  });

  constructor(
    private readonly connections: Connections,
    private readonly keys: Keys,
    private readonly eviction: EvictionWatch,
  ) {
    this.scripts = defineScripts(connections.writes.client);
    connections.hints.client.on("message", (_channel: string, shard: string) => this.watchers.notify(shard));
  }

  get trouble(): string | undefined {
    return this.connections.reads.trouble ?? this.connections.writes.trouble ?? this.eviction.trouble;
  }

  get memory(): readonly Memory[] {
    return this.eviction.memory;
  }

  async read(shard: string, table: string, fields: readonly string[]): Promise<(Buffer | undefined)[]> {
    const key = this.keys.table(shard, table);
    if (fields.length !== 1) return fields.length > 0 ? this.readFields(key, fields) : [];
    const gathering = this.loneFields.join(key);
    const place = gathering.parts.push(fields[0]) - 1;
    return [(await gathering.answer)[place]];
  }

  async acquire(shard: string): Promise<Lease> {
    const lease = new RedisLease(this.connections.writes, this.scripts, this.keys, shard, this.eviction);
    await lease.acquire();
    return lease;
  }

  get(name: string): Promise<string | undefined> {
    return this.values.join(this.keys.value(name)).answer;
  }

  async set(name: string, value: string): Promise<void> {
    const { writes } = this.connections;
    await writes.call(writes.client.set(this.keys.value(name), value));
  }

  watch(listener: (shard: string) => void): () => void {
    return this.watchers.add(listener);
  }

  async close(): Promise<void> {
    this.eviction.stop();
    for (const connection of Object.values(this.connections)) connection.close();
  }

  private async readFields(key: string, fields: readonly string[]): Promise<(Buffer | undefined)[]> {
    const { reads } = this.connections;
    reads.cork();
    // ioredis flattens an array, which its types omit here. Spreading a long one would overflow the stack.
    const values = await reads.call(reads.client.hmgetBuffer(key, fields as never));
    return values.map((value) => value ?? undefined);
  }
}
