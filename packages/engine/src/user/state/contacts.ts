import { LIMITS } from "@eddy/contracts";
import type { ByteReader, ByteWriter } from "@eddy/models";
import type { Interaction } from "../../wire/interaction.ts";
import { readNumbers, writeNumbers } from "../../wire/numbers.ts";
import { KeyList } from "./key-list.ts";

// The numbers of one contact.
export const TIME = 0;
/** The newest rating, or NaN if there is none or a like or dislike is newer. */
export const RATING = 1;
/** The strength and the time of the newest rating, like or dislike. */
const VERDICT = 2;
const VERDICT_TIME = 3;
/** The strongest purchase, and the strongest event of any other type. */
const PURCHASE = 4;
const INTEREST = 5;
const UNREFUNDED = 6;
/** What follows from the others. */
export const STRENGTH = 7;
/** How many events have been paired with other contacts, or Infinity once the strength has fallen. */
export const PAIRINGS = 8;
export const NEVER = Number.NEGATIVE_INFINITY;
const BLANK = [NEVER, Number.NaN, 0, NEVER, 0, 0, 0, 0, 0];
const WIDTH = BLANK.length;

/** Stands for an event that is no part of a contact, such as an impression. It reads as a blank contact. */
export const NO_CONTACT = -1;

/** Room is made by copying from these. */
const BLANKS: number[] = [];
for (let row = 0; row <= 2048; row++) BLANKS.push(...BLANK);

/** Where a contact's numbers start in `cells`. */
export function rowOf(contact: number): number {
  return WIDTH * (contact + 1);
}

/**
 * One user's contacts, by number. A contact is all events with one item, and does not depend on their order of
 * arrival. They lie flat in one array, since millions of small objects would keep the garbage collector busy.
 */
export class Contacts {
  /** The time of the newest contact. */
  latest = 0;
  readonly #items = new KeyList();
  /** Blank for `NO_CONTACT`, and past the last contact. Hot loops read it, since a call would box each number. */
  readonly cells: number[];

  constructor(expected: number = 0) {
    this.cells = BLANKS.slice(0, rowOf(expected));
  }

  get length(): number {
    return this.#items.keys.length;
  }

  itemKey(contact: number): number {
    return this.#items.keys[contact];
  }

  find(itemKey: number): number {
    return this.#items.placeOf(itemKey);
  }

  time(contact: number): number {
    return this.cells[rowOf(contact) + TIME];
  }

  /** The user has met the item. A refund alone does not show that. */
  seen(contact: number): boolean {
    return this.time(contact) > NEVER;
  }

  rating(contact: number): number {
    return this.cells[rowOf(contact) + RATING];
  }

  /** The strongest sign of interest that still stands, or below 0 for a dislike. Repeats add nothing. */
  strength(contact: number): number {
    return this.cells[rowOf(contact) + STRENGTH];
  }

  /** An event from the far future counts as happening with the user's newest contact. */
  timeOf({ moment }: Interaction): number {
    return Number.isNaN(moment) ? this.latest : moment;
  }

  /** The contact that the event belongs to, which is blank if it is new. Past the limit there are no new ones. */
  open({ itemKey, strength, type }: Interaction): number {
    if (strength === 0 && type !== "refund") return NO_CONTACT;
    const known = this.find(itemKey);
    if (known !== NO_CONTACT || this.length === LIMITS.itemsPerUser) return known;
    if (rowOf(this.length) === this.cells.length) for (let k = 0; k < WIDTH; k++) this.cells.push(BLANK[k]);
    return this.#items.push(itemKey);
  }

  add(contact: number, interaction: Interaction): void {
    if (contact === NO_CONTACT) return;
    const { cells } = this;
    const at = rowOf(contact);
    this.#note(at, interaction);
    const verdict = cells[at + VERDICT];
    const purchase = cells[at + UNREFUNDED] > 0 ? cells[at + PURCHASE] : 0;
    const strength = verdict < 0 ? verdict : Math.max(verdict, purchase, cells[at + INTEREST]);
    if (strength < cells[at + STRENGTH]) cells[at + PAIRINGS] = Number.POSITIVE_INFINITY;
    cells[at + STRENGTH] = strength;
  }

  #note(at: number, interaction: Interaction): void {
    const { type, strength, value } = interaction;
    const { cells } = this;
    if (type === "refund") {
      cells[at + UNREFUNDED]--;
      return;
    }
    const time = this.timeOf(interaction);
    this.latest = Math.max(this.latest, time);
    cells[at + TIME] = Math.max(cells[at + TIME], time);
    if (type === "rating" || type === "like" || strength < 0) {
      if (time < cells[at + VERDICT_TIME]) return;
      cells[at + VERDICT_TIME] = time;
      cells[at + VERDICT] = strength;
      cells[at + RATING] = type === "rating" ? (value as number) : Number.NaN;
    } else if (type === "purchase") {
      cells[at + UNREFUNDED]++;
      cells[at + PURCHASE] = Math.max(cells[at + PURCHASE], strength);
    } else cells[at + INTEREST] = Math.max(cells[at + INTEREST], strength);
  }

  countPairing(contact: number): void {
    this.cells[rowOf(contact) + PAIRINGS]++;
  }

  write(out: ByteWriter): void {
    out.f64(this.latest);
    writeNumbers(out, this.#items.keys);
    writeNumbers(out, this.cells.slice(rowOf(0), rowOf(this.length)));
  }

  /** Fills contacts that are still empty. */
  read(input: ByteReader): void {
    this.latest = input.f64();
    readNumbers(input, this.#items);
    this.cells.length = rowOf(0);
    readNumbers(input, this.cells);
  }
}
