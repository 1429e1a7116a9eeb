import { Redis, type RedisOptions } from "ioredis";
import { freePort, LOOPBACK } from "./ports.ts";
import { REDIS_READY } from "./redis.ts";
import { redisServer } from "./redis-install.ts";
import { Restartable } from "./restartable.ts";

export interface RedisNode {
  port: number;
  server: Restartable;
  /** Waits out a restart. */
  client: Redis;
  stop(): Promise<void>;
}

/** A native Redis that keeps only what SAVE has written. `settings` may override the port, as TLS does. */
export async function startRedisNode(
  settings: (port: string) => string[] = () => [],
  access: RedisOptions = {},
): Promise<RedisNode> {
  const port = await freePort();
  const command = [await redisServer(), "--bind", LOOPBACK, "--port", String(port), "--save", ""];
  const server = await Restartable.start("Redis", REDIS_READY, async (folder) => [
    ...command,
    ...["--dir", folder, ...settings(String(port))],
  ]);
  const client = new Redis({
    ...access,
    host: LOOPBACK,
    port,
    protocol: 2,
    maxRetriesPerRequest: null,
    retryStrategy: () => 100,
  });
  client.on("error", () => {});
  const stop = (): Promise<void> => {
    client.disconnect();
    return server.stop();
  };
  return { port, server, client, stop };
}
