import { ByteReader, type ByteWriter, TASTE_LENGTH, type Trait, traitsOf } from "@eddy/models";
import { writeContacts } from "../wire/contacts.ts";
import { type Interaction, readInteraction } from "../wire/interaction.ts";
import { readIgnored, type Shown } from "./impressions.ts";
import type { UserState } from "./user-state.ts";

// How a user is stored in their shard.

/** By user: all that a request needs, within a bounded size. */
export const HEADS = "heads";
/** By user: the record that the shop sent, as JSON. */
export const PROFILES = "profiles";
/** By page and user: the newest time on any earlier page, then up to `HISTORY_PAGE` interactions as they arrived. */
export const HISTORY = "history";
export const HISTORY_PAGE = 32;
/** By page and user: exactly `SEEN_PAGE` item keys. Those that fill no page yet are in the head. */
export const SEEN = "seen";
export const SEEN_PAGE = 256;
/** By number, from 0: the id of each user who has given a rating. */
export const RATERS = "raters";

export function pageField(userId: string, page: number): string {
  return `${page}:${userId}`;
}

export function pageFields(userId: string, from: number, to: number): string[] {
  return Array.from({ length: to - from }, (_, k) => pageField(userId, from + k));
}

export interface Head {
  events: number;
  /** How many items the user has met. */
  seen: number;
  /** The time of the newest contact. */
  latest: number;
  ignored: readonly Shown[];
  /** The recent contacts, then the keys of the open page of seen items. */
  rest: ByteReader;
}

export function writeHead(out: ByteWriter, events: number, { contacts, seen, timeline, impressions }: UserState): void {
  out.count(events);
  out.count(seen.length);
  out.f64(contacts.latest);
  impressions.write(out);
  writeContacts(out, contacts, timeline.around(contacts.latest, TASTE_LENGTH), contacts.latest);
  for (let k = seen.length - (seen.length % SEEN_PAGE); k < seen.length; k++) out.f64(contacts.itemKey(seen[k]));
}

export function readHead(bytes: Buffer): Head {
  const input = new ByteReader(bytes);
  return { events: input.count(), seen: input.count(), latest: input.f64(), ignored: readIgnored(input), rest: input };
}

export function readProfileTraits(profile: Buffer | undefined): Trait[] {
  return profile ? traitsOf(JSON.parse(profile.toString())) : [];
}

export function historyPages(head: Buffer | undefined): number {
  return head ? Math.ceil(readHead(head).events / HISTORY_PAGE) : 0;
}

/** Pages are committed with the head that counts them, so a missing one means that the store was damaged. */
export function pageReader(page: Buffer | undefined): ByteReader {
  if (!page) throw new Error("a page of a user's history is missing from the store");
  return new ByteReader(page);
}

export function readHistoryPage(page: Buffer | undefined): { newestBefore: number; interactions: Interaction[] } {
  const input = pageReader(page);
  const newestBefore = input.f64();
  const interactions: Interaction[] = [];
  while (input.more) interactions.push(readInteraction(input));
  return { newestBefore, interactions };
}
