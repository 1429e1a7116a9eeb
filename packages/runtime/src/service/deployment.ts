import { OperatorError } from "@eddy/contracts";
import type { Backend } from "../backend.ts";
import { DEFAULT_SHARDS } from "../defaults.ts";
import { type OwnTopic, ownTopics, type Topics } from "./topics.ts";

/** What all processes of one namespace must agree on. */
export interface Deployment {
  namespace: string;
  topics: Topics;
  shards: number;
}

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
  const ensure = ({ name, partitions, retention }: OwnTopic): Promise<number> =>
    log.ensure(name, partitions, retention);
  const shards = await ensure(ownTopics(namespace, stored?.shards ?? wanted.shards ?? DEFAULT_SHARDS).interactions);
  const own = ownTopics(namespace, shards);
  const others = Object.values(own).filter((topic) => topic !== own.interactions && topic !== own.deltas);
  const [deltas] = await Promise.all([own.deltas, ...others].map(ensure));
  const topics = Object.fromEntries(Object.entries(own).map(([role, { name }]) => [role, name])) as Topics;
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
  return { namespace, topics, shards };
}
