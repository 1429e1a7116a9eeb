import { type Trait, traitsOf } from "@eddy/models";

// How a user is stored in their shard. A user's serial is never given out again there, so nothing that is stored or
// cached under it can pass to a later user of the same id.

/** By id: a `Head`, of a bounded size. Or, for an id that was merged, its alias. */
export const HEADS = "heads";
/** By id: the record that the shop sent, as JSON. */
export const PROFILES = "profiles";
/** By serial: the `Link`s of the ids that were merged into the user, as JSON, the oldest first. */
export const LINKS = "links";
/** By page and serial: exactly `HISTORY_PAGE` interactions as they arrived. Those that fill no page yet are in the head. */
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

/** An alias, as the user whom it leads to knows it. */
export type Link = [userId: string, token: number];

export function readProfileTraits(profile: Buffer | undefined): Trait[] {
  return profile ? traitsOf(JSON.parse(profile.toString())) : [];
}
