import { type DeadLetter, type DeadLetters, LETTER_PREVIEW_BYTES } from "@eddy/contracts";
import { type ServiceContext, scan, unpackLetter } from "@eddy/runtime";
import { fieldOf, LEDGER, REPLAYED } from "./ledger.ts";

/** The offsets of the letters that are kept. Eddy writes no transactions, so every one in between is a letter. */
export async function keptLetters({ log, topics }: ServiceContext): Promise<{ first: number; end: number }> {
  const [first] = await log.offsetsAt(topics.deadLetters, 0);
  const [end] = await log.ends(topics.deadLetters);
  return { first, end };
}

const preview = (bytes: Buffer | null): string | null => bytes?.toString("utf8", 0, LETTER_PREVIEW_BYTES) ?? null;

/** The `n` letters before `before`, the newest first. */
export async function listLetters(
  context: ServiceContext,
  n: number,
  before = Number.POSITIVE_INFINITY,
): Promise<DeadLetters> {
  const { log, store, topics } = context;
  const { first, end } = await keptLetters(context);
  const to = Math.min(before, end);
  const from = Math.max(first, to - n);
  const letters: Omit<DeadLetter, "replayed">[] = [];
  const fields: string[] = [];
  for await (const entry of scan(log, topics.deadLetters, 0, from, to)) {
    const letter = unpackLetter(entry);
    const { reason, topic, partition, message } = letter;
    fields.push(fieldOf(letter));
    letters.push({
      letter: entry.offset,
      rejectedAt: new Date(entry.time).toISOString(),
      reason,
      topic,
      partition,
      offset: message.offset,
      key: preview(entry.key),
      value: preview(entry.value),
      truncated: letter.truncated || (entry.value?.length ?? 0) > LETTER_PREVIEW_BYTES,
    });
  }
  const marks = await store.read(LEDGER, REPLAYED, fields);
  return {
    letters: letters.map((letter, index) => ({ ...letter, replayed: marks[index] !== undefined })).reverse(),
    total: end - first,
    cursor: from > first ? String(from) : undefined,
  };
}
