import { type ByteReader, type ByteWriter, NO_ITEM, type Taste } from "@eddy/models";
import type { Learner } from "../learner.ts";
import { type Contacts, RATING, rowOf, STRENGTH, TIME } from "../user/state/contacts.ts";

/** Events this close are of one visit. */
export const SESSION_MS = 3_600_000;

// Contacts are laid out as their number, the number of values, each one's key, each one's flags, and the values.
const HEADING = 2;
const RATED = 1;
const IN_SESSION = 2;
/** Without it, the value is that of the contact before. */
const HAS_VALUE = 4;

/** Writes what the models need of up to `TASTE_LENGTH` contacts, as seen from `time`. */
export function writeContacts(out: ByteWriter, contacts: Contacts, chosen: readonly number[], time: number): void {
  const count = chosen.length;
  const start = out.claim(HEADING + 13 * count);
  const { view } = out;
  const { cells } = contacts;
  const flagsAt = start + HEADING + 8 * count;
  let values = 0;
  for (let k = 0, last = Number.NaN; k < count; k++) {
    const contact = chosen[k];
    const at = rowOf(contact);
    const rating = cells[at + RATING];
    const rated = !Number.isNaN(rating);
    const value = rated ? rating : cells[at + STRENGTH];
    const inSession = Math.abs(time - cells[at + TIME]) <= SESSION_MS;
    view.setFloat64(start + HEADING + 8 * k, contacts.itemKey(contact), true);
    view.setUint8(flagsAt + k, (rated ? RATED : 0) | (inSession ? IN_SESSION : 0) | (value === last ? 0 : HAS_VALUE));
    if (value !== last) view.setFloat32(flagsAt + count + 4 * values++, value, true);
    last = value;
  }
  view.setUint8(start, count);
  view.setUint8(start + 1, values);
  out.length -= 4 * (count - values);
}

/** Gives the place at which they start. */
export function skipContacts(input: ByteReader): number {
  const start = input.at;
  input.skip(9 * input.u8() + 4 * input.u8());
  return start;
}

/** Where the keys of the contacts lie side by side. */
export function keysOfContacts(start: number): number {
  return start + HEADING;
}

/** Fills the taste from the contacts at `start`. Unknown items are left out, unless they are to be `interned`. */
export function readContacts(
  view: DataView,
  start: number,
  taste: Taste,
  { space: { index }, popular }: Pick<Learner, "space" | "popular">,
  interned: boolean,
): void {
  const count = view.getUint8(start);
  const flagsAt = start + HEADING + 8 * count;
  taste.length = 0;
  for (let k = 0, valueAt = flagsAt + count - 4; k < count; k++) {
    const key = view.getFloat64(start + HEADING + 8 * k, true);
    const item = interned ? index.intern(key) : index.find(key);
    const flags = view.getUint8(flagsAt + k);
    if (flags & HAS_VALUE) valueAt += 4;
    const value = view.getFloat32(valueAt, true);
    if (item !== NO_ITEM) {
      taste.push(item, flags & RATED ? popular.affinityOf(value) : value, (flags & IN_SESSION) !== 0);
    }
  }
}
