import { LIMITS } from "@eddy/contracts";
import type { ByteReader, ByteWriter } from "@eddy/models";
import type { Interaction } from "../../wire/interaction.ts";
import { readNumbers, writeNumbers } from "../../wire/numbers.ts";
import { KeyList } from "./key-list.ts";

// The numbers of one contact.
const TIME = 0;
/** The newest rating, or NaN if there is none or a like or dislike is newer. */
const RATING = 1;
/** The strength and the time of the newest rating, like or dislike. */
const VERDICT = 2;
const VERDICT_TIME = 3;
/** The strongest purchase, and the strongest event of any other type. */
const PURCHASE = 4;
const INTEREST = 5;
const UNREFUNDED = 6;
/** What follows from the others. */
const STRENGTH = 7;
/** How many events have been paired with other contacts, or Infinity once the strength has fallen. */
const PAIRINGS = 8;
const NEVER = Number.NEGATIVE_INFINITY;
const BLANK = [NEVER, Number.NaN, 0, NEVER, 0, 0, 0, 0, 0];
const WIDTH = BLANK.length;

/** Stands for an event that is no part of a contact, such as an impression. It reads as a blank contact. */
export const NO_CONTACT = -1;

/**
 * One user's contacts, by number. A contact is all events with one item, and does not depend on their order of
 * arrival. They lie flat in one array, since millions of small objects would keep the garbage collector busy.
 */
export class Contacts {
  /** The time of the newest contact. */
  latest = 0;
  readonly #items = new KeyList();
  readonly #cells: number[] = [];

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
    return this.#cell(contact, TIME);
  }

  /** The user has met the item. A refund alone does not show that. */
  seen(contact: number): boolean {
    return this.time(contact) > NEVER;
  }

  rating(contact: number): number {
    return this.#cell(contact, RATING);
  }

  /** The strongest sign of interest that still stands, or below 0 for a dislike. Repeats add nothing. */
  strength(contact: number): number {
    return this.#cell(contact, STRENGTH);
  }

  /** Infinity once a dislike or a refund has lowered the strength. */
  pairings(contact: number): number {
    return this.#cell(contact, PAIRINGS);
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
    for (let column = 0; column < WIDTH; column++) this.#cells.push(BLANK[column]);
    return this.#items.push(itemKey);
  }

  add(contact: number, interaction: Interaction): void {
    if (contact === NO_CONTACT) return;
    const cells = this.#cells;
    const at = WIDTH * contact;
    this.#note(at, interaction);
    const verdict = cells[at + VERDICT];
    const purchase = cells[at + UNREFUNDED] > 0 ? cells[at + PURCHASE] : 0;
    const strength = verdict < 0 ? verdict : Math.max(verdict, purchase, cells[at + INTEREST]);
    if (strength < cells[at + STRENGTH]) cells[at + PAIRINGS] = Number.POSITIVE_INFINITY;
    cells[at + STRENGTH] = strength;
  }

  #note(at: number, interaction: Interaction): void {
    const { type, strength, value } = interaction;
    const cells = this.#cells;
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
    this.#cells[WIDTH * contact + PAIRINGS]++;
  }

  write(out: ByteWriter): void {
    out.f64(this.latest);
    writeNumbers(out, this.#items.keys);
    writeNumbers(out, this.#cells);
  }

  /** Fills contacts that are still empty. */
  read(input: ByteReader): void {
    this.latest = input.f64();
    readNumbers(input, this.#items);
    readNumbers(input, this.#cells);
  }

  #cell(contact: number, column: number): number {
    return contact === NO_CONTACT ? BLANK[column] : this.#cells[WIDTH * contact + column];
  }
}
