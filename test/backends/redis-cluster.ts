import type { RedisOptions } from "ioredis";
import { eventually } from "../support/eventually.ts";
import { freePort, LOOPBACK } from "./ports.ts";
import { type RedisNode, startRedisNode } from "./redis-node.ts";

const MASTERS = 3;
const SLOTS = 16_384;

const SETTINGS = [
  ...["--cluster-enabled", "yes", "--cluster-node-timeout", "2000"],
  // A replica may stand for election however far behind it is, and stays with its master.
  ...["--cluster-replica-validity-factor", "0", "--cluster-allow-replica-migration", "no"],
  ...["--repl-diskless-sync-delay", "0", "--repl-ping-replica-period", "1"],
];

/** Three masters with `replicas` each. */
export async function startRedisCluster(
  replicas: number,
  settings: (port: string) => string[] = () => [],
  access?: RedisOptions,
): Promise<RedisNode[]> {
  const buses = await Promise.all(Array.from({ length: MASTERS * (1 + replicas) }, () => freePort()));
  const nodes = await Promise.all(
    buses.map((bus) =>
      startRedisNode((port) => [...SETTINGS, "--cluster-port", String(bus), ...settings(port)], access),
    ),
  );
  const edge = (master: number): number => Math.floor((master * SLOTS) / MASTERS);
  for (const [k, { client }] of nodes.entries()) {
    await client.cluster("SET-CONFIG-EPOCH", k + 1);
    if (k < MASTERS) await client.cluster("ADDSLOTSRANGE", edge(k), edge(k + 1) - 1);
    for (let j = 0; j < k; j++) await client.call("CLUSTER", "MEET", LOOPBACK, nodes[j].port, buses[j]);
  }
  for (let k = MASTERS; k < nodes.length; k++) {
    const master = await nodes[k % MASTERS].client.cluster("MYID");
    await eventually(() => nodes[k].client.cluster("REPLICATE", master));
  }
  await clusterIsWhole(nodes);
  return nodes;
}

/** Resolves once every node serves, knows the replicas, and has its data if it is one. */
export function clusterIsWhole(nodes: RedisNode[]): Promise<void> {
  return eventually(async () => {
    for (const { client } of nodes) {
      const known = String(await client.cluster("NODES"));
      const state = `${await client.cluster("INFO")}${await client.info("replication")}${known}`;
      const replicas = known.match(/slave/g)?.length ?? 0;
      if (/[:,]fail\b|link_status:down/.test(state) || replicas !== nodes.length - MASTERS) throw new Error(state);
    }
  });
}
