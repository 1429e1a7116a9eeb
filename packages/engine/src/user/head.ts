import { ByteReader, type ByteWriter, TASTE_LENGTH } from "@eddy/models";
import { toJsonBytes } from "../storage.ts";
import { keysOfContacts, skipContacts, writeContacts } from "../wire/contacts.ts";
import { SEEN_PAGE } from "./layout.ts";
import { readIgnored, type Shown } from "./state/impressions.ts";
import type { StoredUser } from "./stored-user.ts";

const HAS_PROFILE = 1;
const IS_ALIAS = 2;

/** All of a head but the open page of history, which ends it. */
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
  // Up to that length, the contacts name every item that the user has met.
  if (seen.length <= TASTE_LENGTH) return;
  for (let k = seen.length - (seen.length % SEEN_PAGE); k < seen.length; k++) out.f64(contacts.itemKey(seen[k]));
}

/** All that a request needs of a user, and all that is stored of one with few events. */
export class Head {
  readonly hasProfile: boolean;
  readonly serial: number;
  /** The generation of the models that has learned from all of the user's events. Seen pages change only with it. */
  readonly generation: number;
  /** The user's place in the directory. */
  readonly number: number;
  /** When the user's last write arrived, in Unix seconds. */
  readonly active: number;
  readonly events: number;
  /** How many items the user has met. */
  readonly seen: number;
  /** The time of the newest contact. */
  readonly latest: number;
  readonly ignored: readonly Shown[];
  readonly view: DataView;
  /** Where the recent contacts start in `view`. */
  readonly contactsAt: number;
  readonly #bytes: Buffer;
  readonly #keysAt: number;
  readonly #pageAt: number;

  /** The bytes must not be those of an alias. */
  constructor(bytes: Buffer) {
    const input = new ByteReader(bytes);
    this.hasProfile = input.u8() === HAS_PROFILE;
    this.serial = input.count();
    this.generation = input.count();
    this.number = input.count();
    this.active = input.u32();
    this.events = input.count();
    this.seen = input.count();
    this.latest = input.f64();
    this.ignored = readIgnored(input);
    this.view = input.view;
    this.contactsAt = skipContacts(input);
    this.#bytes = bytes;
    this.#keysAt = this.seen <= TASTE_LENGTH ? keysOfContacts(this.contactsAt) : input.skip(8 * this.seenLately);
    this.#pageAt = input.at;
  }

  /** How many of the seen items fill no page yet. */
  get seenLately(): number {
    return this.seen % SEEN_PAGE;
  }

  /** The key of one of those. */
  seenKey(k: number): number {
    return this.view.getFloat64(this.#keysAt + 8 * k, true);
  }

  /** The events that fill no page yet. */
  get openPage(): Buffer {
    return this.#bytes.subarray(this.#pageAt);
  }
}

export interface Alias {
  into: string;
  /** Names the merge that made the alias, so that an order about an earlier one has no effect. */
  token: number;
  /** When that merge arrived, in Unix milliseconds. */
  at: number;
}

export function aliasBytes(alias: Alias): Buffer {
  return Buffer.concat([Buffer.of(IS_ALIAS), toJsonBytes(alias)]);
}

export function readAlias(head: Buffer | undefined): Alias | undefined {
  return head?.[0] === IS_ALIAS ? JSON.parse(head.toString("utf8", 1)) : undefined;
}

/** Undefined for an unknown id, and for an alias. */
export function readOwnHead(head: Buffer | undefined): Head | undefined {
  return head && head[0] !== IS_ALIAS ? new Head(head) : undefined;
}
