import { OperatorError } from "@eddy/contracts";
import type { Logger } from "pino";
import type { Store } from "../store.ts";
import { type Address, parseAddress } from "./address.ts";
import { Connection, type Role } from "./connection.ts";
import { isCluster, refuseEviction } from "./inspect.ts";
import { Keys } from "./keys.ts";
import { RedisStore } from "./redis-store.ts";

export interface RedisStoreOptions {
  url: string;
  namespace: string;
  logger: Logger;
}

const PROBE: Role = { name: "probe", deadlineMs: 5000, patient: false, autoPipelining: false };
const READS: Role = { name: "reads", deadlineMs: 2000, patient: false, autoPipelining: true };
const WRITES: Role = { name: "writes", deadlineMs: 15_000, patient: true, autoPipelining: false };
const HINTS: Role = { name: "hints", deadlineMs: 5000, patient: true, autoPipelining: false };

/** Connects to a Redis server, or to the cluster that it belongs to. */
export async function openRedisStore({ url, namespace, logger }: RedisStoreOptions): Promise<Store> {
  const address = parseAddress(url);
  try {
    return await connect(address, await probe(address), new Keys(namespace), logger);
  } catch (error) {
    throw new OperatorError(`cannot use ${(error as Error).message}`);
  }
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
  const store = new RedisStore({ reads, writes, hints }, keys);
  try {
    await Promise.all([reads.open(), writes.open(), hints.open()]);
    await refuseEviction(writes, address.label);
    await hints.call(hints.client.subscribe(keys.commits));
  } catch (error) {
    await store.close();
    throw error;
  }
  for (const connection of [reads, writes, hints]) connection.report(logger);
  return store;
}
