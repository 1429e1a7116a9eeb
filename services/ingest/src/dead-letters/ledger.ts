import type { Letter } from "@eddy/runtime";

/** The shard and table that hold a field for each letter that has been replayed. */
export const LEDGER = "dead-letters";
export const REPLAYED = "replayed";

/** By origin, since a crash may have written one message as two letters. The time tells a topic that was made again. */
export function fieldOf({ origin, message }: Letter): string {
  return `${origin}/${message.offset}/${message.time}`;
}
