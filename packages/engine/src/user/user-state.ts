import { SESSION_MS } from "../wire/contacts.ts";
import type { Interaction } from "../wire/interaction.ts";
import { Contacts } from "./contacts.ts";
import { Impressions } from "./impressions.ts";
import { KeyList } from "./key-list.ts";
import { Timeline } from "./timeline.ts";

/** How many other contacts an event is paired with. */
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
  readonly timeline = new Timeline(this.contacts);
  readonly impressions = new Impressions();
  hasRated = false;
  readonly #identities = new KeyList();

  holds(identity: number): boolean {
    return this.#identities.placeOf(identity) >= 0;
  }

  hasSeen(itemKey: number): boolean {
    return this.contacts.seen(this.contacts.find(itemKey));
  }

  apply(interaction: Interaction): Effect {
    const { contacts, timeline } = this;
    this.#identities.push(interaction.identity);
    this.hasRated ||= interaction.type === "rating";
    this.impressions.apply(interaction);
    const time = contacts.timeOf(interaction);
    const contact = contacts.open(interaction);
    const meets = interaction.strength !== 0;
    const first = meets && !contacts.seen(contact);
    const previousTime = contacts.time(contact);
    const previousStrength = contacts.strength(contact);
    const previousRating = contacts.rating(contact);
    const moves = meets && time >= previousTime;
    if (moves && !first) timeline.remove(contact);
    contacts.add(contact, interaction);
    const strength = contacts.strength(contact);
    // A repeat within one visit, such as a reloaded page, says nothing new about what goes together.
    const teaches = meets && (strength > previousStrength || Math.abs(time - previousTime) > SESSION_MS);
    const context = teaches ? timeline.around(time, CONTEXT_LENGTH, contact) : [];
    if (moves) timeline.insert(contact);
    if (first) this.seen.push(contact);
    return { time, first, strength, previousStrength, rating: contacts.rating(contact), previousRating, context };
  }
}
