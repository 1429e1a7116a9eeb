import type { RebuildStatus, Weights } from "@eddy/contracts";
import { readJournalProgress } from "../item/journal.ts";
import type { Readers } from "../storage.ts";
import { readUserProgress } from "../user/progress.ts";
import type { RebuildOrder } from "./orders.ts";

/** A rebuild runs from when any user shard has begun it until every item shard has swapped. */
export async function surveyRebuild({ users, items }: Readers): Promise<RebuildStatus> {
  const generation = Math.min(...(await Promise.all(items.map(readJournalProgress))).map((now) => now.generation));
  const shards = await Promise.all(users.map(readUserProgress));
  const latest = Math.max(...shards.map(({ rebuild }) => rebuild.generation));
  if (latest <= generation) return { generation };
  const begun = shards.map(({ rebuild }) => rebuild).filter((rebuild) => rebuild.generation === latest);
  const events = begun.reduce((sum, rebuild) => sum + rebuild.events, 0);
  const applied = shards.reduce((sum, { counts }) => sum + counts.applied, 0);
  return { generation, running: { generation: latest, weights: begun[0].weights, events, applied } };
}

/** The order that starts the next rebuild, or joins the one under way. */
export function beginRebuild({ generation, running }: RebuildStatus, weights: Weights): RebuildOrder {
  return { kind: "rebuild", shard: 0, generation: running?.generation ?? generation + 1, step: "begin", weights };
}
