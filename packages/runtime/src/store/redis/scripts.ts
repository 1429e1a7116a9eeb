import { readFileSync } from "node:fs";
import type { Cluster, Redis } from "ioredis";

export type Argument = string | number | Buffer;

/** Long argument lists go in an array, which ioredis flattens, since spreading them would overflow the stack. */
export interface Scripts {
  acquireShard(lease: string, seenOwner: string, token: string): Promise<null>;
  commitShard(keyCount: number, keys: string[], args: Argument[]): Promise<"committed" | null>;
  readShardBuffer(lease: string, table: string, token: string, fields: readonly string[]): Promise<Values | null>;
}

type Values = (Buffer | null)[];

export function defineScripts(client: Redis | Cluster): Scripts {
  const load = (url: URL): string => readFileSync(url, "utf8");
  client.defineCommand("acquireShard", { lua: load(new URL("./acquire.lua", import.meta.url)), numberOfKeys: 1 });
  client.defineCommand("commitShard", { lua: load(new URL("./commit.lua", import.meta.url)) });
  client.defineCommand("readShard", { lua: load(new URL("./read.lua", import.meta.url)), numberOfKeys: 2 });
  return client as typeof client & Scripts;
}
