import { Cluster } from "ioredis";
import type { Connection } from "./connection.ts";

export async function isCluster(connection: Connection): Promise<boolean> {
  return field(await connection.call(connection.client.info("cluster")), "cluster_enabled") === "1";
}

/** Refuses a server that may evict keys with no expiry. INFO is asked because hosted servers often hide CONFIG. */
export async function refuseEviction(connection: Connection, label: string): Promise<void> {
  const { client } = connection;
  for (const node of client instanceof Cluster ? client.nodes("master") : [client]) {
    const memory = await connection.call(node.info("memory"));
    const policy = field(memory, "maxmemory_policy");
    if (Number(field(memory, "maxmemory")) > 0 && policy?.startsWith("allkeys-")) {
      throw new Error(`${label}: maxmemory-policy ${policy} could evict Eddy's data; set it to noeviction`);
    }
  }
}

function field(info: string, name: string): string | undefined {
  return info.match(new RegExp(`^${name}:(\\S+)`, "m"))?.[1];
}
