import type { RebuildProgress } from "../rebuild/orders.ts";
import { type ReadFields, readProgress } from "../storage.ts";
import { type Relayed, relaySource } from "../wire/relay.ts";
import { type DirectoryProgress, emptyDirectory } from "./directory.ts";
import type { Mark } from "./origins.ts";

export interface Counts {
  applied: number;
  duplicate: number;
  rejected: number;
  skipped: number;
  users: number;
  /** Rating events. */
  ratings: number;
  tombstones: number;
  /** The serials and the tokens of aliases that have been given out. */
  serials: number;
}

export interface UserProgress {
  /** The next offset to read. It commits with the state, so it is the truth about what has been counted. */
  offset: number;
  counts: Counts;
  origins: [string, Mark][];
  /** The last sequence number sent to each item shard. */
  sent: number[];
  relayed: Relayed;
  directory: DirectoryProgress;
  rebuild: RebuildProgress;
}

export async function readUserProgress(read: ReadFields): Promise<UserProgress> {
  return (
    (await readProgress<UserProgress>(read)) ?? {
      offset: 0,
      counts: { applied: 0, duplicate: 0, rejected: 0, skipped: 0, users: 0, ratings: 0, tombstones: 0, serials: 0 },
      origins: [],
      sent: [],
      relayed: { all: [], far: [] },
      directory: emptyDirectory(),
      rebuild: { generation: 0, weights: {}, phase: "finished", horizon: 0, reached: 0, events: 0 },
    }
  );
}

/**
 * How many commands one user shard has relayed that another has yet to apply. A shard commits what it has taken together
 * with what that made it send, so 0 is sound though the shards were read at different times.
 */
export function relaysUnderWay(shards: readonly UserProgress[], which: keyof Relayed = "all"): number {
  let count = 0;
  shards.forEach(({ origins }, to) => {
    const marks = new Map(origins);
    shards.forEach(({ relayed }, from) => {
      count += Math.max(0, (relayed[which][to] ?? 0) - (marks.get(relaySource(from))?.[0] ?? 0));
    });
  });
  return count;
}
