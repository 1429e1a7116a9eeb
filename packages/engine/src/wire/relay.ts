import { type Command, type Order, startCommand, subjectOf, userShardOf, writeOrder } from "./commands.ts";
import { Packer } from "./packer.ts";

/** Only a chain of merges or the removal of a very long history takes a command this many hops from ingest. */
export const FAR_HOPS = 4;

/** The last sequence number sent to each user shard: of any command, and of one that had come `FAR_HOPS` or more. */
export interface Relayed {
  all: number[];
  far: number[];
}

export const relaySource = (shard: number): string => `users/${shard}`;

/** Packs what one user shard tells others, or itself, through the `interactions` topic. It depends on the log alone. */
export class Relay extends Packer {
  /** `relayed` is kept up to date. */
  constructor(
    private readonly shard: number,
    private readonly shards: number,
    private readonly relayed: Relayed,
  ) {
    super(shards, relaySource(shard));
  }

  /** The order keeps the arrival time of its cause, by which a tombstone knows it. */
  send(order: Order, cause: Command, via: readonly string[] = []): void {
    const { all, far } = this.relayed;
    const userId = subjectOf(order);
    const named = order.kind === "rebuild" ? order.shard : this.shard;
    const to = userId === undefined ? named : userShardOf(userId, this.shards);
    const hops = (cause.route?.hops ?? 0) + 1;
    all[to] = (all[to] ?? 0) + 1;
    if (hops >= FAR_HOPS) far[to] = all[to];
    writeOrder(startCommand(this.next(to), all[to], cause.arrival), order, { hops, via });
  }
}
