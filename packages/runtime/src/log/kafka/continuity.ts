import type { Loss, PartitionNote } from "../losses.ts";
import type { Bounds } from "./topic-admin.ts";

/** What Kafka says of one partition. */
export interface Facts extends Bounds {
  /** Names the topic and partition. */
  name: string;
  topicId: string;
  /** The group's offset. */
  saved: number | undefined;
}

/** Where to read from, and what the operator must be told. */
export interface Verdict {
  offset: number;
  warning?: string;
}

function missing({ name, earliest, end }: Facts, offset: number): string | undefined {
  if (offset < earliest) return `offsets ${offset} to ${earliest - 1} of ${name} were deleted before they were read`;
  if (offset > end) return `offsets ${end} to ${offset - 1} of ${name} were read, but Kafka no longer has them`;
  return undefined;
}

/**
 * For a reader that follows the group's offset. It goes on after a loss, since waiting would let retention take more.
 * It goes on from the earliest offset: where Kafka lost a tail, new messages may lie anywhere behind the old one.
 */
export function judgeFollower(facts: Facts, start: number | undefined): Verdict {
  const { name, earliest, saved } = facts;
  const known = [start, saved].filter((offset) => offset !== undefined);
  // Kafka forgets the offsets of a group that has been empty for a week.
  if (known.length === 0 && earliest > 0) {
    return { offset: earliest, warning: `${name} has no saved offset, and those before ${earliest} are deleted` };
  }
  const wanted = Math.max(0, ...known);
  const lost = missing(facts, wanted);
  if (!lost) return { offset: wanted };
  return { offset: earliest, warning: `Messages are lost: ${lost}. Going on from offset ${earliest}.` };
}

/** For a reader whose offset is stored with its state. It never goes on past a loss. */
export function judgeOwner(facts: Facts, start: number, note: PartitionNote): Verdict | Loss {
  const { name, earliest, topicId, saved = 0 } = facts;
  const loss = (reason: string, reached: number): Loss => ({ reason, from: start, earliest, reached });
  if (note.topicId && note.topicId !== topicId) return loss(`the topic of ${name} was deleted and made again`, 0);

  const wiped = start === 0 && saved > 0 && !note.accepted;
  const wipe = `Redis was wiped: it holds nothing of ${name}, which had been read up to offset ${saved}`;
  if (wiped && earliest > 0) return loss(`${wipe}, and Kafka has deleted the offsets before ${earliest}`, saved);
  const lost = missing(facts, start);
  if (lost) return loss(lost, start < earliest ? saved : 0);
  // A partition that lost its tail grows past the reader's offset again, with other messages.
  if (note.loss?.from === start) return note.loss;
  return { offset: start, warning: wiped ? `${wipe}. Replaying it from Kafka.` : undefined };
}
