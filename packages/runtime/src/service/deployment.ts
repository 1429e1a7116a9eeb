import { OperatorError } from "@eddy/contracts";
import type { Backend } from "../backend.ts";

export interface Topics {
  events: string;
  deadLetters: string;
  lists: string;
  /** One partition for each user shard. */
  interactions: string;
  /** One partition for each item shard. */
  deltas: string;
}

/** What all processes of one namespace must agree on. */
export interface Deployment {
  topics: Topics;
  shards: number;
}

export const DEFAULT_SHARDS = 4;

interface Layout {
  format: number;
  shards: number;
  namespace: string;
}

/** Creates what is missing, and refuses a log or store that was made with another format or number of shards. */
export async function openDeployment(
  { log, store }: Backend,
  wanted: { namespace: string; format: number; shards: number | undefined },
): Promise<Deployment> {
  const { namespace, format } = wanted;
  const stored: Layout | undefined = JSON.parse((await store.get("layout")) ?? "null") ?? undefined;
  if (stored && stored.format !== format) {
    throw new OperatorError(`the stored data has format ${stored.format}, and this Eddy reads format ${format}`);
  }
  if (stored && stored.namespace !== namespace) {
    throw new OperatorError(`the stored data belongs to --namespace ${stored.namespace}, not ${namespace}`);
  }
  const topics = {
    events: `${namespace}.events`,
    deadLetters: `${namespace}.dead-letters`,
    lists: `${namespace}.lists`,
    interactions: `${namespace}.interactions`,
    deltas: `${namespace}.deltas`,
  };
  const shards = await log.ensure(topics.interactions, stored?.shards ?? wanted.shards ?? DEFAULT_SHARDS);
  const [deltas] = await Promise.all([
    log.ensure(topics.deltas, shards),
    log.ensure(topics.events, shards),
    log.ensure(topics.deadLetters, 1),
    log.ensure(topics.lists, 1),
  ]);
  if (deltas !== shards || (stored?.shards ?? shards) !== shards) {
    throw new OperatorError(
      `${topics.interactions} has ${shards} partitions and ${topics.deltas} has ${deltas}, but both need ` +
        `${stored?.shards ?? "the same number"}, one for each shard; the number of shards cannot change`,
    );
  }
  if ((wanted.shards ?? shards) !== shards) {
    throw new OperatorError(`--shards is ${wanted.shards}, but namespace ${namespace} was made with ${shards}`);
  }
  if (!stored) await store.set("layout", JSON.stringify({ format, shards, namespace } satisfies Layout));
  return { topics, shards };
}
