import type { ExportPage, StoredRecord, User } from "@eddy/contracts";
import { keyOf } from "@eddy/models";
import type { FoundUser } from "../query/find-user.ts";
import { fromJsonBytes, type ReadFields } from "../storage.ts";
import { EVERYONE, type ListedHead, ROLL_PAGE, readRoll, withHeads } from "../user/directory.ts";
import { readGraves } from "../user/graves.ts";
import { readOwnHead } from "../user/head.ts";
import { HISTORY_PAGE, LINKS, type Link, PROFILES } from "../user/layout.ts";
import { historyPages, readPageRange } from "../user/pages.ts";
import { readUserProgress } from "../user/progress.ts";
import { deletionRecord, eventRecord, hashOf } from "./records.ts";

/** The pages of history that one request reads. */
const MOST_PAGES = 128;
const MOST_DELETIONS = 64;

/** A place in the directory or among the deletions, and how many pages of the user with that serial have been given. */
export type ExportCursor = readonly [place: number, serial: number, pages: number];
export const EXPORT_START: ExportCursor = [0, 0, 0];

async function readPart(
  read: ReadFields,
  { userId, head }: ListedHead,
  from: number,
  to: number,
): Promise<ExportPage["parts"][number]> {
  const [[profile], [links], history] = await Promise.all([
    from === 0 && head.hasProfile ? read(PROFILES, [userId]) : [],
    from === 0 ? read(LINKS, [String(head.serial)]) : [],
    readPageRange(read, head, from, to),
  ]);
  const records: StoredRecord[] = history.map((event) => eventRecord(userId, event));
  for (const [alias] of fromJsonBytes<Link[]>(links) ?? []) {
    records.push({ record: "merge", from: alias, into: userId });
  }
  // One whose only alias has left has nothing else to be known by.
  if (profile || (from === 0 && records.length === 0)) {
    records.push({ record: "user", userId, attributes: fromJsonBytes<User>(profile)?.attributes });
  }
  return { hash: hashOf(keyOf(userId)), first: from * HISTORY_PAGE, records };
}

async function readMembers(
  read: ReadFields,
  members: readonly ListedHead[],
  [, serial, given]: ExportCursor,
  next: ExportCursor | undefined,
): Promise<ExportPage> {
  const parts: Promise<ExportPage["parts"][number]>[] = [];
  let cursor = next;
  let room = MOST_PAGES;
  for (const member of members) {
    const pages = historyPages(member.head);
    const from = member.head.serial === serial ? Math.min(given, pages) : 0;
    const to = Math.min(pages, from + room);
    if (room > 0) parts.push(readPart(read, member, from, to));
    if (room === 0 || to < pages) {
      cursor = [member.place, member.head.serial, to];
      break;
    }
    room -= to - from;
  }
  return { parts: await Promise.all(parts), cursor: cursor?.join("-") };
}

/**
 * Walks one shard's users, a page of the directory at most. With `mergedSince`, in Unix milliseconds, it gives only
 * those who may have taken in another id since then.
 */
export async function exportUsers(read: ReadFields, cursor: ExportCursor, mergedSince?: number): Promise<ExportPage> {
  const page = Math.floor(cursor[0] / ROLL_PAGE);
  const [roll, { directory }] = await Promise.all([readRoll(read, EVERYONE, [page]), readUserProgress(read)]);
  const listed = roll.filter(({ place }) => place >= cursor[0]);
  let members = await withHeads(read, listed);
  if (mergedSince !== undefined) {
    const active = members.filter(({ head }) => head.active >= Math.floor(mergedSince / 1000));
    const serials = active.map(({ head }) => String(head.serial));
    const links = await read(LINKS, serials);
    members = active.filter((_, k) => links[k]);
  }
  const end = (page + 1) * ROLL_PAGE;
  return readMembers(read, members, cursor, end < directory.lengths[EVERYONE] ? [end, 0, 0] : undefined);
}

/** An unknown user has no parts. */
export function exportUser({ read, userId, head: bytes }: FoundUser, cursor: ExportCursor): Promise<ExportPage> {
  const head = readOwnHead(bytes);
  return readMembers(read, head ? [{ place: 0, userId, head }] : [], cursor, undefined);
}

/** Walks one shard's tombstones. */
export async function exportDeletions(read: ReadFields, [from]: ExportCursor): Promise<ExportPage> {
  const graves = await readGraves(read, from, MOST_DELETIONS);
  return {
    parts: graves.map(({ key, tombstone }) => ({
      hash: hashOf(key),
      first: 0,
      records: [deletionRecord(key, tombstone)],
    })),
    cursor: graves.length === MOST_DELETIONS ? [from + MOST_DELETIONS, 0, 0].join("-") : undefined,
  };
}
