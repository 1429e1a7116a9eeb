import { ByteReader, type ByteWriter, TASTE_LENGTH, type Trait, traitsOf } from "@eddy/models";
import { type ReadFields, toJsonBytes } from "../storage.ts";
import { writeContacts } from "../wire/contacts.ts";
import { type Interaction, readInteraction } from "../wire/interaction.ts";
import { readIgnored, type Shown } from "./state/impressions.ts";
import type { StoredUser } from "./stored-user.ts";

// How a user is stored in their shard. A user's serial is never given out again there, so nothing that is stored or
// cached under it can pass to a later user of the same id.

/** By id: all that a request needs of a user, within a bounded size. Or, for an id that was merged, its alias. */
export const HEADS = "heads";
/** By id: the record that the shop sent, as JSON. */
export const PROFILES = "profiles";
/** By serial: the `Link`s of the ids that were merged into the user, as JSON, the oldest first. */
export const LINKS = "links";
/** By page and serial: up to `HISTORY_PAGE` interactions as they arrived. */
export const HISTORY = "history";
export const HISTORY_PAGE = 32;
/** By block and serial: the times that each of `SPAN_BLOCK` full pages of history covers. */
export const SPANS = "spans";
export const SPAN_BLOCK = 32;
/** By page and serial: exactly `SEEN_PAGE` item keys. Those that fill no page yet are in the head. */
export const SEEN = "seen";
export const SEEN_PAGE = 256;
/** By serial: the state of a user as of their last `SNAPSHOT_EVENTS`, so that loading replays no more than that. */
export const SNAPSHOTS = "snapshots";
export const SNAPSHOT_EVENTS = 8192;
/** By identity and serial: a mark for each event that a snapshot covers. */
export const IDENTITIES = "identities";

/** By serial, during a rebuild: the `Bookmark` of a user whom the next generation has begun to learn from, as JSON. */
export const BOOKMARKS = "bookmarks";
/** By serial, during a rebuild: the state under the new weights, as far as the bookmark says that it covers. */
export const SHADOWS = "shadows";

export function pageField(serial: number, page: number): string {
  return `${page}:${serial}`;
}

export function pageFields(serial: number, from: number, to: number): string[] {
  return Array.from({ length: to - from }, (_, k) => pageField(serial, from + k));
}

const keyBytes = Buffer.alloc(8);

export function keyField(key: number): string {
  keyBytes.writeDoubleLE(key);
  return keyBytes.toString("base64url");
}

export function identityField(serial: number, identity: number): string {
  return `${keyField(identity)}:${serial}`;
}

const HAS_PROFILE = 1;
const IS_ALIAS = 2;

export interface Head {
  hasProfile: boolean;
  serial: number;
  /** The generation of the models that has learned from all of the user's events. Seen pages change only with it. */
  generation: number;
  /** The user's place in the directory. */
  number: number;
  /** When the user's last write arrived, in Unix seconds. */
  active: number;
  events: number;
  /** How many items the user has met. */
  seen: number;
  /** The time of the newest contact. */
  latest: number;
  ignored: readonly Shown[];
  /** The recent contacts, then the keys of the open page of seen items. */
  rest: ByteReader;
}

export function writeHead(out: ByteWriter, user: StoredUser): void {
  const { contacts, seen, timeline, impressions } = user.state;
  out.u8(user.hasProfile ? HAS_PROFILE : 0);
  out.count(user.serial);
  out.count(user.generation);
  out.count(user.number);
  out.u32(user.active);
  out.count(user.events);
  out.count(seen.length);
  out.f64(contacts.latest);
  impressions.write(out);
  writeContacts(out, contacts, timeline.around(contacts.latest, TASTE_LENGTH), contacts.latest);
  for (let k = seen.length - (seen.length % SEEN_PAGE); k < seen.length; k++) out.f64(contacts.itemKey(seen[k]));
}

/** The bytes must not be those of an alias. */
export function readHead(bytes: Buffer): Head {
  const input = new ByteReader(bytes);
  return {
    hasProfile: input.u8() === HAS_PROFILE,
    serial: input.count(),
    generation: input.count(),
    number: input.count(),
    active: input.u32(),
    events: input.count(),
    seen: input.count(),
    latest: input.f64(),
    ignored: readIgnored(input),
    rest: input,
  };
}

export interface Alias {
  into: string;
  /** Names the merge that made the alias, so that an order about an earlier one has no effect. */
  token: number;
  /** When that merge arrived, in Unix milliseconds. */
  at: number;
}

/** An alias, as the user whom it leads to knows it. */
export type Link = [userId: string, token: number];

export function aliasBytes(alias: Alias): Buffer {
  return Buffer.concat([Buffer.of(IS_ALIAS), toJsonBytes(alias)]);
}

export function readAlias(head: Buffer | undefined): Alias | undefined {
  return head?.[0] === IS_ALIAS ? JSON.parse(head.toString("utf8", 1)) : undefined;
}

/** Undefined for an unknown id, and for an alias. */
export function readOwnHead(head: Buffer | undefined): Head | undefined {
  return head && head[0] !== IS_ALIAS ? readHead(head) : undefined;
}

export function readProfileTraits(profile: Buffer | undefined): Trait[] {
  return profile ? traitsOf(JSON.parse(profile.toString())) : [];
}

export function historyPages({ events }: { events: number }): number {
  return Math.ceil(events / HISTORY_PAGE);
}

/** A reader that holds no lease finds a page missing if its user has been removed since the head was read. */
export function pageReader(page: Buffer | undefined): ByteReader {
  return new ByteReader(page ?? Buffer.alloc(0));
}

export function readHistoryPage(page: Buffer | undefined): Interaction[] {
  const interactions: Interaction[] = [];
  for (const input = pageReader(page); input.more; ) interactions.push(readInteraction(input));
  return interactions;
}

/** The events of a user's last `pages` pages, in order of arrival. */
export async function readLatestEvents(
  read: ReadFields,
  user: Pick<Head, "serial" | "events">,
  pages: number,
): Promise<Interaction[]> {
  const end = historyPages(user);
  return (await read(HISTORY, pageFields(user.serial, Math.max(0, end - pages), end))).flatMap(readHistoryPage);
}
