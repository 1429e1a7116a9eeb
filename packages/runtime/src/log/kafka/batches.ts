import type { Batch } from "kafkajs";
import type { Message } from "../log.ts";

/** The messages between two offsets. Markers and aborted records take up offsets but are left out. */
export interface Span {
  from: number;
  messages: Message[];
  next: number;
}

/** What kafkajs's batches have beyond their declared type. */
export interface FetchedBatch extends Batch {
  fetchedOffset: string;
  /** Includes markers, aborted records, and records before `fetchedOffset`. */
  rawMessages: unknown[];
}

/** Counts towards a span's size, so that empty messages cannot make it endless. */
const MESSAGE_OVERHEAD = 16;

/** Cuts a fetch into adjoining spans of about `bytes`. Gives none if the fetch brought nothing. */
export function cutIntoSpans(batch: FetchedBatch, bytes: number): Span[] {
  if (batch.rawMessages.length === 0) return [];
  const next = Number(batch.lastOffset()) + 1;
  let span: Span = { from: Number(batch.fetchedOffset), messages: [], next };
  const spans = [span];
  let size = 0;
  for (const { key, value, timestamp, offset: digits } of batch.messages) {
    const offset = Number(digits);
    if (size >= bytes) {
      span.next = offset;
      span = { from: offset, messages: [], next };
      spans.push(span);
      size = 0;
    }
    // A record with no timestamp holds -1.
    span.messages.push({ offset, key, value, time: Math.max(Number(timestamp) || 0, 0) });
    size += MESSAGE_OVERHEAD + (key?.length ?? 0) + (value?.length ?? 0);
  }
  return spans;
}
