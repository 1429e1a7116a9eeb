import { LIMITS } from "@eddy/contracts";
import type { ByteReader, ByteWriter } from "@eddy/models";
import { SESSION_MS } from "../../wire/contacts.ts";
import type { Interaction } from "../../wire/interaction.ts";
import { readNumbers, writeNumbers } from "../../wire/numbers.ts";
import { Contacts, NEVER, NO_CONTACT, PAIRINGS, RATING, rowOf, STRENGTH, TIME } from "./contacts.ts";
import { ImpressionQuota } from "./impression-quota.ts";
import { Impressions } from "./impressions.ts";
import { Timeline } from "./timeline.ts";

/** How many other contacts an event is paired with. */
const CONTEXT_LENGTH = 30;
/** How many events of one contact are paired. So a user who repeats a pair for ever counts as a few users at most. */
const MOST_PAIRINGS = 4;
const NO_CONTEXT: readonly number[] = [];

/** What one event changed. */
export interface Effect {
  time: number;
  first: boolean;
  strength: number;
  previousStrength: number;
  rating: number;
  previousRating: number;
  /** The strength rose, after it had once fallen. */
  regained: boolean;
  /** The event is past a limit on one user, and no model hears of it. */
  surplus: boolean;
  /** Contacts, by number. */
  context: readonly number[];
}

const effect: Effect = {
  time: Number.NaN,
  first: false,
  strength: Number.NaN,
  previousStrength: Number.NaN,
  rating: Number.NaN,
  previousRating: Number.NaN,
  regained: false,
  surplus: false,
  context: NO_CONTEXT,
};

/** What follows from a user's history. It is rebuilt by applying that history in the order that it was stored. */
export class UserState {
  readonly contacts: Contacts;
  /** The contacts in which the user has met the item, in order of first meeting. */
  readonly seen: number[] = [];
  readonly timeline: Timeline;
  readonly impressions = new Impressions();
  hasRated = false;
  /** Most users have no impressions, and take no room. */
  #quota: ImpressionQuota | undefined;

  /** `expected` is about how many contacts there will be. */
  constructor(expected?: number) {
    this.contacts = new Contacts(expected);
    this.timeline = new Timeline(this.contacts);
  }

  hasSeen(itemKey: number): boolean {
    return this.contacts.seen(this.contacts.find(itemKey));
  }

  /** The effect is valid until the next call, on any state. An event that is replayed from the store needs no context. */
  apply(interaction: Interaction, withContext: boolean = true): Readonly<Effect> {
    const { contacts, timeline } = this;
    const { cells } = contacts;
    this.hasRated ||= interaction.type === "rating";
    this.impressions.apply(interaction);
    const time = contacts.timeOf(interaction);
    const contact = contacts.open(interaction);
    const at = rowOf(contact);
    const previousTime = cells[at + TIME];
    const previousStrength = cells[at + STRENGTH];
    const pairings = cells[at + PAIRINGS];
    effect.previousRating = cells[at + RATING];
    const meets = interaction.strength !== 0 && contact !== NO_CONTACT;
    const first = meets && previousTime === NEVER;
    const moves = meets && time >= previousTime;
    if (moves && !first) timeline.remove(contact);
    contacts.add(contact, interaction);
    const strength = cells[at + STRENGTH];
    // A repeat within one visit, such as a reloaded page, says nothing new about what goes together.
    const teaches = meets && (strength > previousStrength || Math.abs(time - previousTime) > SESSION_MS);
    const pairs = teaches && pairings < MOST_PAIRINGS;
    if (pairs) contacts.countPairing(contact);
    effect.context = pairs && withContext ? timeline.around(time, CONTEXT_LENGTH, contact) : NO_CONTEXT;
    if (moves) timeline.insert(contact);
    if (first) this.seen.push(contact);
    effect.time = time;
    effect.first = first;
    effect.strength = strength;
    effect.previousStrength = previousStrength;
    effect.rating = cells[at + RATING];
    effect.regained = strength > previousStrength && pairings === Number.POSITIVE_INFINITY;
    effect.surplus = contact === NO_CONTACT && this.#isSurplus(interaction);
    return effect;
  }

  /** For an event that is no part of a contact. */
  #isSurplus({ type, itemKey }: Interaction): boolean {
    if (type !== "impression") return this.contacts.length === LIMITS.itemsPerUser;
    this.#quota ??= new ImpressionQuota();
    return !this.#quota.take(itemKey, this.seen.length);
  }

  write(out: ByteWriter): void {
    out.u8(Number(this.hasRated));
    this.contacts.write(out);
    writeNumbers(out, this.seen);
    writeNumbers(out, this.timeline.order);
    this.impressions.writeAll(out);
    (this.#quota ?? new ImpressionQuota()).write(out);
  }

  /** Fills a state that is still empty. */
  read(input: ByteReader): void {
    this.hasRated = input.u8() === 1;
    this.contacts.read(input);
    readNumbers(input, this.seen);
    readNumbers(input, this.timeline.order);
    this.impressions.readAll(input);
    this.#quota = new ImpressionQuota();
    this.#quota.read(input);
  }
}
