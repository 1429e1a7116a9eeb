import type { Config } from "@eddy/contracts";
import { FORMAT, Generations, itemShardName, type ModelName } from "@eddy/engine";
import { createIngest } from "@eddy/ingest";
import { createQuery } from "@eddy/query";
import {
  createLogger,
  createRegistry,
  createServer,
  Follower,
  listen,
  openBackend,
  openDeployment,
  readerOf,
  type Service,
  type ServiceContext,
  timeArrivals,
} from "@eddy/runtime";
import { createUpdater } from "@eddy/updater";
import { addMemoryMetrics } from "../metrics/memory.ts";
import { addPipelineMetrics } from "../metrics/pipeline.ts";
import { readConfig } from "./config-file.ts";
import { type BackendFlags, backendOf, checkKey, type Role, type ServerFlags } from "./flags.ts";
import { steadyTheHeap } from "./heap.ts";
import { giveWayToLists } from "./priority.ts";

export interface Running {
  url: string;
  /** Finishes the requests and batches under way, and saves. */
  stop(): Promise<void>;
}

/** What a command adds to the services. */
export interface Additions {
  /** Those of the config file win. */
  scenarios: Config<ModelName>["scenarios"];
  /** Called before the server listens. */
  attach(context: ServiceContext): Promise<void>;
}

/** An updater only learns beside other shards' rows, so it may see them later than a list must. */
const FOLLOW_MS = { serving: 40, learning: 200 };

function followItemShards(context: ServiceContext, serving: boolean): { replica: Generations; follower: Follower } {
  const { store, shards, logger } = context;
  const replica = new Generations(shards);
  const names = Array.from({ length: shards }, (_, shard) => itemShardName(shard));
  const follow = (shard: number): Promise<void> => replica.follow(shard, readerOf(store, names[shard]));
  const follower = serving
    ? new Follower(store, names, timeArrivals(context, names, follow), logger, FOLLOW_MS.serving)
    : new Follower(store, names, follow, logger, FOLLOW_MS.learning);
  return { replica, follower };
}

/** Starts some services in this process, on one port and one replica. */
export async function launch(
  roles: readonly Role[],
  flags: ServerFlags & BackendFlags,
  additions?: Additions,
): Promise<Running> {
  steadyTheHeap(75);
  const { host, namespace, origins } = flags;
  const config = await readConfig(flags.config);
  config.scenarios = { ...additions?.scenarios, ...config.scenarios };
  const keys = flags.key ? [...config.keys, { key: checkKey(flags.key), scope: "admin" as const }] : config.keys;
  const logger = createLogger(flags.logLevel);
  if (!roles.includes("query")) giveWayToLists(logger);
  const registry = createRegistry();
  const services: Service[] = [];
  const trouble = (): string | undefined => services.find((service) => service.trouble)?.trouble;
  const server = await createServer({
    logger,
    host,
    keys,
    namespace,
    origins,
    tokens: config.tokens,
    registry,
    trouble,
    notice: () => services.find((service) => service.notice)?.notice,
    dashboard: roles.includes("query"),
  });

  const backend = await openBackend(backendOf(flags), namespace, logger);
  const deployment = await openDeployment(backend, { namespace, format: FORMAT, shards: flags.shards });
  const context = { ...deployment, log: backend.log, store: backend.store, server, registry, logger };
  const models = roles.some((role) => role !== "ingest")
    ? followItemShards(context, roles.includes("query"))
    : undefined;
  addPipelineMetrics(context);
  addMemoryMetrics(context, models?.replica);
  if (roles.includes("ingest")) services.push(await createIngest(context, config));
  if (models && roles.includes("updater")) services.push(createUpdater(context, models.replica, config));
  if (models && roles.includes("query")) services.push(createQuery(context, models.replica, models.follower, config));
  await additions?.attach(context);

  // The port is taken first: a process that cannot run must not disturb a consumer group.
  const url = await listen(server, host, flags.port);
  await Promise.all(services.map((service) => service.start?.()));
  const stop = async (): Promise<void> => {
    await server.close();
    await Promise.all(services.map((service) => service.stop?.()));
    await models?.follower.stop();
    await backend.close();
  };
  return { url, stop };
}
