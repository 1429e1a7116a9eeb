import { keyOf } from "@eddy/models";
import type { Interaction } from "../wire/interaction.ts";
import { keyField } from "./layout.ts";

/** By a hash of the id. */
export const TOMBSTONES = "tombstones";
/** The most events that a tombstone knows by identity. */
export const REMEMBERED = 8192;

export interface Tombstone {
  /** When the deletion arrived, in Unix milliseconds. */
  at: number;
  /** Of deleted events that would pass for new by their time, if they were sent again. */
  identities: number[];
}

export function tombstoneField(userId: string): string {
  return keyField(keyOf(userId));
}

export function tombstoneFor(at: number, history: readonly Interaction[]): Tombstone {
  const timeless = history.filter(({ time, dated, id }) => (dated ? time > at : id !== undefined));
  return { at, identities: timeless.map(({ identity }) => identity) };
}

export function joinTombstones(earlier: Tombstone | undefined, later: Tombstone): Tombstone {
  const identities = [...new Set([...(earlier?.identities ?? []), ...later.identities])].slice(-REMEMBERED);
  return { at: Math.max(earlier?.at ?? later.at, later.at), identities };
}

/** True unless the event can be told to have happened after the deletion. */
export function predates({ time, moment, identity }: Interaction, { at, identities }: Tombstone): boolean {
  return time <= at || Number.isNaN(moment) || identities.includes(identity);
}
