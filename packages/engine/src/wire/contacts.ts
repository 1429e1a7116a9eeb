import { type ByteReader, type ByteWriter, NO_ITEM, type Popular, type Taste } from "@eddy/models";
import type { Contacts } from "../user/contacts.ts";

/** Events this close are of one visit. */
export const SESSION_MS = 3_600_000;

const RATED = 1;
const IN_SESSION = 2;

/** Writes what the models need of some contacts, as seen from `time`. */
export function writeContacts(out: ByteWriter, contacts: Contacts, chosen: readonly number[], time: number): void {
  out.u8(chosen.length);
  for (const contact of chosen) {
    const rating = contacts.rating(contact);
    const rated = !Number.isNaN(rating);
    out.f64(contacts.itemKey(contact));
    out.u8((rated ? RATED : 0) | (Math.abs(time - contacts.time(contact)) <= SESSION_MS ? IN_SESSION : 0));
    out.f32(rated ? rating : contacts.strength(contact));
  }
}

/** Fills the taste, leaving out items that `indexOf` does not know. */
export function readContacts(
  input: ByteReader,
  taste: Taste,
  popular: Popular,
  indexOf: (key: number) => number,
): void {
  taste.length = 0;
  for (let left = input.u8(); left > 0; left--) {
    const item = indexOf(input.f64());
    const flags = input.u8();
    const value = input.f32();
    if (item !== NO_ITEM)
      taste.push(item, flags & RATED ? popular.affinityOf(value) : value, (flags & IN_SESSION) !== 0);
  }
}
