import type { Store } from "../store/store.ts";

/** Where notes on partitions outlast a process. */
export type Notes = Pick<Store, "get" | "set">;

/** Why a reader cannot go on from its own offset. */
export interface Loss {
  reason: string;
  /** The offset that it needs. */
  from: number;
  /** The first offset that the log holds. */
  earliest: number;
  /** How far the partition had been read, which is past `from` if the store has gone back too. */
  reached: number;
}

export interface PartitionNote {
  /** The id of the topic that the reader's offset refers to. */
  topicId?: string;
  loss?: Loss;
  /** The store was wiped, and holds less than it did until the reader reaches this offset. */
  refill?: number;
  /** The operator has just moved the reader's offset. */
  accepted?: boolean;
}

const nameOf = (topic: string, partition: number): string => `partition:${topic}:${partition}`;

export async function readNote(notes: Notes, topic: string, partition: number): Promise<PartitionNote> {
  return JSON.parse((await notes.get(nameOf(topic, partition))) ?? "{}");
}

export function writeNote(notes: Notes, topic: string, partition: number, note: PartitionNote): Promise<void> {
  return notes.set(nameOf(topic, partition), JSON.stringify(note));
}
