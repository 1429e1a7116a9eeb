import { OperatorError } from "@eddy/contracts";
import type { Logger } from "pino";
import type { Store } from "../store.ts";
import { type Address, parseAddresses } from "./address.ts";
import type { Role } from "./client.ts";
import { Connection } from "./connection.ts";
import { EvictionWatch, isCluster } from "./inspect.ts";
import { Keys } from "./keys.ts";
import { RedisStore } from "./redis-store.ts";

export interface RedisStoreOptions {
  url: string;
  namespace: string;
  logger: Logger;
}

const PROBE: Role = { name: "probe", deadlineMs: 5000, patient: false };
const READS: Role = { name: "reads", deadlineMs: 2000, patient: false };
const WRITES: Role = { name: "writes", deadlineMs: 15_000, patient: true };
const HINTS: Role = { name: "hints", deadlineMs: 5000, patient: true };

/** Connects to a Redis server, or to the cluster that it belongs to. */
export async function openRedisStore({ url, namespace, logger }: RedisStoreOptions): Promise<Store> {
  const failures: string[] = [];
  for (const address of parseAddresses(url)) {
    try {
      return await connect(address, await probe(address), new Keys(namespace), logger);
    } catch (error) {
      failures.push((error as Error).message);
    }
  }
  throw new OperatorError(`cannot use ${failures.join(", nor ")}`);
}

/** Tells whether the server is part of a cluster. */
async function probe(address: Address): Promise<boolean> {
  const connection = new Connection(address, PROBE, false);
  try {
    await connection.open();
    return await isCluster(connection);
  } finally {
    connection.close();
  }
}

async function connect(address: Address, cluster: boolean, keys: Keys, logger: Logger): Promise<Store> {
  const [reads, writes, hints] = [READS, WRITES, HINTS].map((role) => new Connection(address, role, cluster));
  const eviction = new EvictionWatch(reads, address.label);
  const store = new RedisStore({ reads, writes, hints }, keys, eviction);
  try {
    await Promise.all([reads.open(), writes.open(), hints.open()]);
    await eviction.start(logger);
    await hints.call(hints.client.subscribe(keys.commits));
  } catch (error) {
    await store.close();
    throw error;
  }
  for (const connection of [reads, writes, hints]) connection.report(logger);
  return store;
}
