import { TASTE_LENGTH } from "@eddy/models";
import { SESSION_MS } from "../wire/contacts.ts";
import type { Interaction } from "../wire/interaction.ts";
import { Contact } from "./contact.ts";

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
  context: readonly Contact[];
}

/** What follows from a user's history. It is rebuilt by applying that history in the order that it was stored. */
export class UserState {
  /** The keys of the items that the user has met, in order of first contact. */
  readonly seen: number[] = [];
  /** The latest contacts in event time, the newest first. */
  readonly recent: Contact[] = [];
  hasRated = false;
  /** The latest by arrival. Learning pairs these, so that a late or reversed backfill teaches as much as live traffic. */
  readonly #arrived: Contact[] = [];
  readonly #contacts = new Map<number, Contact>();
  readonly #identities = new Set<number>();

  /** The time of the newest contact. */
  get latest(): number {
    return this.recent[0]?.time ?? 0;
  }

  holds(identity: number): boolean {
    return this.#identities.has(identity);
  }

  hasSeen(itemKey: number): boolean {
    return this.#contacts.get(itemKey)?.seen === true;
  }

  apply(interaction: Interaction): Effect {
    this.#identities.add(interaction.identity);
    this.hasRated ||= interaction.type === "rating";
    const time = interaction.ahead ? this.latest : interaction.time;
    const contact = this.#contacts.get(interaction.itemKey) ?? new Contact(interaction.itemKey);
    const { seen, time: previousTime, strength: previousStrength, rating: previousRating } = contact;
    const meets = interaction.strength !== 0;
    if (meets || interaction.type === "refund") {
      this.#contacts.set(contact.itemKey, contact);
      contact.add(interaction, time);
    }
    const { strength, rating } = contact;
    let context: Contact[] = [];
    if (meets) {
      if (!seen) this.seen.push(contact.itemKey);
      if (seen) remove(this.#arrived, contact);
      // A repeat within one visit, such as a reloaded page, says nothing new about what goes together.
      if (strength > previousStrength || Math.abs(time - previousTime) > SESSION_MS) context = this.#arrived.slice();
      if (this.#arrived.unshift(contact) > CONTEXT_LENGTH) this.#arrived.pop();
      if (time >= previousTime) this.#placeInRecent(contact, seen);
    }
    return { time, first: meets && !seen, strength, previousStrength, rating, previousRating, context };
  }

  #placeInRecent(contact: Contact, seen: boolean): void {
    const { recent } = this;
    if (seen) remove(recent, contact);
    let place = 0;
    while (place < recent.length && recent[place].time > contact.time) place++;
    recent.splice(place, 0, contact);
    if (recent.length > TASTE_LENGTH) recent.pop();
  }
}

function remove(contacts: Contact[], contact: Contact): void {
  const place = contacts.indexOf(contact);
  if (place >= 0) contacts.splice(place, 1);
}
