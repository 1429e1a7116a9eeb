import { mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { LOOPBACK } from "./ports.ts";
import { launch, type Server } from "./process.ts";
import { redisServer } from "./redis-install.ts";

export const REDIS_READY = "Ready to accept connections";
/** Those of docs/redis.md, with no snapshots. */
export const REDIS_SETTINGS = Object.entries({
  appendonly: "yes",
  "maxmemory-policy": "noeviction",
  rdbcompression: "no",
  "auto-aof-rewrite-min-size": "512mb",
  "auto-aof-rewrite-percentage": "300",
  save: "",
}).flatMap(([name, value]) => [`--${name}`, value]);

export async function startNativeRedis(port: number): Promise<Server> {
  const server = await redisServer();
  const scratch = await mkdtemp(join(tmpdir(), "eddy-redis-"));
  const command = [server, "--bind", LOOPBACK, "--port", String(port), "--dir", scratch, ...REDIS_SETTINGS];
  return { address: `redis://${LOOPBACK}:${port}`, stop: await launch("Redis", command, REDIS_READY, scratch) };
}
