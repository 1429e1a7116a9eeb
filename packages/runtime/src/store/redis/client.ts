import { isIP } from "node:net";
import { type ConnectionOptions, checkServerIdentity } from "node:tls";
import { Cluster, type ClusterOptions, Redis, type RedisOptions } from "ioredis";
import type { Address } from "./address.ts";

export interface Role {
  name: string;
  /** How long a caller waits for an answer. */
  deadlineMs: number;
  /** Whether calls wait for a reconnect and are sent again, or fail at once. */
  patient: boolean;
}

export const START_MS = 5000;

/** A socket that owes an answer for this long past the deadline is taken for dead, and replaced. */
const SILENCE_MS = 3000;

const retryDelay = (attempt: number): number => Math.min(attempt * 50, 1000);

export function createClient(address: Address, role: Role, cluster: boolean): Redis | Cluster {
  const { host, port, access } = address;
  const client = { lazyConnect: true, enableOfflineQueue: role.patient };
  const node = {
    ...access,
    protocol: 2,
    connectionName: `eddy-${role.name}`,
    disableClientInfo: true,
    connectTimeout: START_MS,
    disconnectTimeout: 200,
    socketTimeout: role.deadlineMs + SILENCE_MS,
    maxRetriesPerRequest: role.patient ? 20 : 0,
    // By default ioredis sleeps for up to 10 s on a server that is loading its data.
    maxLoadingRetryTime: 500,
  } satisfies RedisOptions;
  if (cluster) return createCluster(address, client, node);
  return new Redis({
    ...client,
    ...node,
    host,
    port,
    // Node sends no server name unless told to, and hosted servers pick their certificate by it.
    tls: access.tls && { ...access.tls, servername: isIP(host) ? undefined : host },
    retryStrategy: retryDelay,
    // After a failover the old primary is a replica, and its name leads to the new one.
    reconnectOnError: (error) => error.message.startsWith("READONLY"),
  });
}

function createCluster({ host, port, access }: Address, client: ClusterOptions, node: RedisOptions): Cluster {
  // Nodes mostly announce addresses, while their certificates name the cluster.
  const tls: ConnectionOptions | undefined = access.tls && {
    ...access.tls,
    checkServerIdentity: (name, certificate) =>
      checkServerIdentity(name, certificate) && checkServerIdentity(host, certificate),
  };
  const seeds = [{ host, port }];
  const cluster = new Cluster(seeds, {
    ...client,
    clusterRetryStrategy: retryDelay,
    redisOptions: { ...node, tls },
    // This covers a new connection and its handshakes too, for which the default of 1 s is short on a busy host.
    slotsRefreshTimeout: 4000,
    // The check drops every connection while any slot is unserved. Commands report that for themselves.
    enableReadyCheck: false,
  });
  // ioredis reconnects through its seeds alone, and the URL's node may be the one that has died.
  cluster.on("refresh", () => {
    const known = cluster
      .nodes()
      .map(({ options }) => ({ host: options.host as string, port: options.port as number }));
    seeds.splice(1, seeds.length, ...known);
  });
  return cluster;
}
