import type { Group } from "../log/log.ts";
import type { Store } from "../store/store.ts";
import type { ServiceContext } from "./service.ts";

/** A topic of the shop's that ingest reads. The list is in the store, so that a process with no config knows it. */
export interface KnownSource {
  topic: string;
  group: Group;
}

const SOURCES = "sources";

export async function readSources(store: Store): Promise<KnownSource[]> {
  return JSON.parse((await store.get(SOURCES)) ?? "[]");
}

export function writeSources(store: Store, sources: readonly KnownSource[]): Promise<void> {
  return store.set(SOURCES, JSON.stringify(sources));
}

/** The messages on the events topic and on every source that ingest has yet to pass on. */
export async function ingestLag({ log, store, topics }: ServiceContext): Promise<number> {
  const lagOf = async (topic: string, group?: Group): Promise<number> => {
    const ends = await log.ends(topic);
    const progress = await log.progress(topic, group);
    return ends.reduce((sum, end, partition) => sum + Math.max(0, end - (progress[partition] ?? 0)), 0);
  };
  const sources = await readSources(store);
  const lags = await Promise.all([lagOf(topics.events), ...sources.map(({ topic, group }) => lagOf(topic, group))]);
  return lags.reduce((sum, lag) => sum + lag);
}
