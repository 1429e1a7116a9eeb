import type { Logger } from "pino";
import type { KafkaAccess } from "./log/kafka/client.ts";
import type { Log } from "./log/log.ts";
import type { TopicPlan } from "./service/topics.ts";
import type { Store } from "./store/store.ts";

export interface Backend {
  readonly log: Log;
  readonly store: Store;
  close(): Promise<void>;
}

export type { KafkaAccess };
export type BackendOptions = { folder: string } | { kafka: KafkaAccess; redis: string };

/** Each back end is loaded only when it is used, which keeps start-up short. */
export async function openBackend(options: BackendOptions, namespace: string, logger: Logger): Promise<Backend> {
  if ("folder" in options) return (await import("./embedded/index.ts")).openEmbedded({ ...options, logger });

  const { openRedisStore } = await import("./store/redis/index.ts");
  const { openKafkaLog } = await import("./log/kafka/index.ts");
  const log = await openKafkaLog({ ...options.kafka, logger });
  const store = await openRedisStore({ url: options.redis, namespace, logger }).catch(async (error: unknown) => {
    await log.close();
    throw error;
  });
  const close = async (): Promise<void> => {
    await log.close();
    await store.close();
  };
  return { log, store, close };
}

/** What is wrong with each topic, if anything. With `create`, it first makes those of Eddy's own that are missing. */
export async function checkTopics(
  kafka: KafkaAccess,
  plans: readonly TopicPlan[],
  create: boolean,
  logger: Logger,
): Promise<string[][]> {
  return (await import("./log/kafka/topic-check.ts")).checkTopics({ ...kafka, logger }, plans, create);
}
