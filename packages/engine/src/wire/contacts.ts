import { type ByteReader, type ByteWriter, NO_ITEM, type Popular, TASTE_LENGTH, type Taste } from "@eddy/models";
import type { Contacts } from "../user/state/contacts.ts";

/** Events this close are of one visit. */
export const SESSION_MS = 3_600_000;

const RATED = 1;
const IN_SESSION = 2;
/** A key, flags and a value. */
const CONTACT_BYTES = 13;

/** Contacts are most of what the user stage writes, so they are laid out here and copied in one piece. */
const scratch = new DataView(new ArrayBuffer(CONTACT_BYTES * TASTE_LENGTH));
const firstContacts = Array.from(
  { length: TASTE_LENGTH + 1 },
  (_, count) => new Uint8Array(scratch.buffer, 0, CONTACT_BYTES * count),
);

/** Writes what the models need of up to `TASTE_LENGTH` contacts, as seen from `time`. */
export function writeContacts(out: ByteWriter, contacts: Contacts, chosen: readonly number[], time: number): void {
  for (let k = 0, at = 0; k < chosen.length; k++, at += CONTACT_BYTES) {
    const contact = chosen[k];
    const rating = contacts.rating(contact);
    const rated = !Number.isNaN(rating);
    const inSession = Math.abs(time - contacts.time(contact)) <= SESSION_MS;
    scratch.setFloat64(at, contacts.itemKey(contact), true);
    scratch.setUint8(at + 8, (rated ? RATED : 0) | (inSession ? IN_SESSION : 0));
    scratch.setFloat32(at + 9, rated ? rating : contacts.strength(contact), true);
  }
  out.bytes(firstContacts[chosen.length]);
}

/** Fills the taste, leaving out items that `indexOf` does not know. */
export function readContacts(
  input: ByteReader,
  taste: Taste,
  popular: Popular,
  indexOf: (key: number) => number,
): void {
  taste.length = 0;
  for (let left = input.count() / CONTACT_BYTES; left > 0; left--) {
    const item = indexOf(input.f64());
    const flags = input.u8();
    const value = input.f32();
    if (item !== NO_ITEM)
      taste.push(item, flags & RATED ? popular.affinityOf(value) : value, (flags & IN_SESSION) !== 0);
  }
}
