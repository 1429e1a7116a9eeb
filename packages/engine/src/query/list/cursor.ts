import { type Item, LIMITS } from "@eddy/contracts";
import { bitsOf, keyOf } from "@eddy/models";
import type { ListRequest } from "./list-request.ts";

// A cursor is a 32-bit mark for each item and group that has been served, then a checksum. So it means the same on
// every replica, however the models move, and no server keeps anything. An item that merely shares a mark with one
// of 10,000 others, at odds of 1 in 200,000, is passed over.

/** A changed item has a new record, so a mark is never stale. */
const groupMarks = new WeakMap<Item, number>();

/** At least 0. */
export function itemMark(key: number): number {
  return bitsOf(key);
}

/** Below 0, or undefined for an item of no group. */
export function groupMark(record: Item | undefined): number | undefined {
  if (record?.groupId == null) return undefined;
  if (!groupMarks.has(record)) groupMarks.set(record, ~bitsOf(keyOf(record.groupId)));
  return groupMarks.get(record);
}

export function itemsServed(marks: readonly number[] = []): number {
  return marks.filter((mark) => mark >= 0).length;
}

function checksum(marks: readonly number[]): number {
  return marks.reduce((sum, mark) => Math.imul(sum ^ mark, 0x0100_0193), 0x4564_6479);
}

/** The cursor that follows a page. Undefined after a short page or the last candidate, and at the limit of depth. */
export function cursorAfter(
  { n, after = [], onePerGroup = true, candidates }: Pick<ListRequest, "n" | "after" | "onePerGroup" | "candidates">,
  page: readonly { key: number; record: Item | undefined }[],
): string | undefined {
  if (page.length < n || (candidates && itemsServed(after) + n >= new Set(candidates).size)) return undefined;
  const marks = [...after];
  for (const { key, record } of page) {
    marks.push(itemMark(key));
    const group = onePerGroup ? groupMark(record) : undefined;
    if (group !== undefined) marks.push(group);
  }
  if (marks.length >= LIMITS.cursorMarks) return undefined;
  marks.push(checksum(marks));
  const bytes = Buffer.allocUnsafe(4 * marks.length);
  for (let k = 0; k < marks.length; k++) bytes.writeInt32LE(marks[k], 4 * k);
  return bytes.toString("base64url");
}

/** Undefined for text that `cursorAfter` did not write. */
export function readCursor(cursor: string): number[] | undefined {
  const bytes = Buffer.from(cursor, "base64url");
  if (bytes.length % 4 !== 0 || bytes.length > 4 * LIMITS.cursorMarks) return undefined;
  const marks = Array.from({ length: bytes.length / 4 }, (_, k) => bytes.readInt32LE(4 * k));
  return marks.pop() === checksum(marks) ? marks : undefined;
}
