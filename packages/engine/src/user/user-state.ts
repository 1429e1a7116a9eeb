import { TASTE_LENGTH } from "@eddy/models";
import { SESSION_MS } from "../wire/contacts.ts";
import type { Interaction } from "../wire/interaction.ts";
import { Contacts } from "./contacts.ts";
import { KeyList } from "./key-list.ts";

/** How many earlier contacts an event is paired with. */
const CONTEXT_LENGTH = 30;

/** What one event changed. */
export interface Effect {
  time: number;
  first: boolean;
  strength: number;
  previousStrength: number;
  rating: number;
  previousRating: number;
  /** Contacts, by number. */
  context: readonly number[];
}

/** What follows from a user's history. It is rebuilt by applying that history in the order that it was stored. */
export class UserState {
  readonly contacts = new Contacts();
  /** The contacts in which the user has met the item, in order of first meeting. */
  readonly seen: number[] = [];
  /** The latest contacts in event time, the newest first. */
  readonly recent: number[] = [];
  hasRated = false;
  /** The latest by arrival. Learning pairs these, so that a late or reversed backfill teaches as much as live traffic. */
  readonly #arrived: number[] = [];
  readonly #identities = new KeyList();

  holds(identity: number): boolean {
    return this.#identities.placeOf(identity) >= 0;
  }

  hasSeen(itemKey: number): boolean {
    return this.contacts.seen(this.contacts.find(itemKey));
  }

  apply(interaction: Interaction): Effect {
    const { contacts } = this;
    this.#identities.push(interaction.identity);
    this.hasRated ||= interaction.type === "rating";
    const time = contacts.timeOf(interaction);
    const contact = contacts.open(interaction);
    const meets = interaction.strength !== 0;
    const first = meets && !contacts.seen(contact);
    const previousTime = contacts.time(contact);
    const previousStrength = contacts.strength(contact);
    const previousRating = contacts.rating(contact);
    contacts.add(contact, interaction);
    const strength = contacts.strength(contact);
    let context: number[] = [];
    if (meets) {
      if (first) this.seen.push(contact);
      else remove(this.#arrived, contact);
      // A repeat within one visit, such as a reloaded page, says nothing new about what goes together.
      if (strength > previousStrength || Math.abs(time - previousTime) > SESSION_MS) context = this.#arrived.slice();
      insert(this.#arrived, 0, contact, CONTEXT_LENGTH);
      if (time >= previousTime) this.#placeInRecent(contact, time);
    }
    return { time, first, strength, previousStrength, rating: contacts.rating(contact), previousRating, context };
  }

  #placeInRecent(contact: number, time: number): void {
    const { recent, contacts } = this;
    remove(recent, contact);
    let place = 0;
    while (place < recent.length && contacts.time(recent[place]) > time) place++;
    insert(recent, place, contact, TASTE_LENGTH);
  }
}

// Both shift in place. `splice` would allocate, and these run for every event.

function remove(list: number[], contact: number): void {
  const place = list.indexOf(contact);
  if (place < 0) return;
  for (let k = place + 1; k < list.length; k++) list[k - 1] = list[k];
  list.pop();
}

function insert(list: number[], place: number, contact: number, most: number): void {
  if (place >= most) return;
  if (list.length < most) list.push(contact);
  for (let k = list.length - 1; k > place; k--) list[k] = list[k - 1];
  list[place] = contact;
}
