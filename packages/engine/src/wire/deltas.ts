import { type ByteReader, type ByteWriter, GLOBAL_SHARD, keyOf, shardOf, type Trait } from "@eddy/models";
import type { Effect } from "../user/state/user-state.ts";
import type { StoredUser } from "../user/stored-user.ts";
import type { ItemChange } from "./commands.ts";
import { skipContacts, writeContacts } from "./contacts.ts";
import type { Interaction } from "./interaction.ts";
import { Packer } from "./packer.ts";
import { readTraits, writeTraits } from "./traits.ts";

// Records on the `deltas` topic, from the user stage to the item stage. Unless it says otherwise, each is counted: it
// has a sequence number that rises by 1 from one user shard to one item shard, and depends on the log alone.
export const EVENT = 0;
export const ITEM_CHANGE = 1;
/** Uncounted: it changes only weights. */
export const LESSON = 2;
/** Uncounted: publish everything now. */
export const FLUSH = 3;
/** Takes a user out of an item's indexes. */
export const FORGET = 4;
/** Puts a user into an item's indexes, for a contact that was counted under another id. */
const REMEMBER = 5;
/** The next checkpoint must leave no outdated copy of an index. */
export const PURGE = 6;
/** The sender has begun to teach the next generation, or has taught it all that is stored. */
export const MILESTONE = 7;

/** The bits of a tag that keep a delta from one of the two generations that live during a rebuild. */
export const ONLY = 0xc0;
export const onlyFor = (generation: number): number => (generation % 2 ? 0x80 : 0x40);

export interface Milestone {
  generation: number;
  finished: boolean;
}

const IMPRESSION = 1;
const FIRST = 2;
const RATED = 4;

/** An event's delta. What is seldom needed, or is read into a model's own indexes, is given by its place. */
export interface EventDelta {
  userId: string;
  traits: Trait[];
  itemIdAt: number;
  itemKey: number;
  time: number;
  impression: boolean;
  first: boolean;
  strength: number;
  previousStrength: number;
  rating: number;
  previousRating: number;
  contactsAt: number;
}

export class DeltaPacker extends Packer {
  /** `sent` holds the last sequence number for each item shard, and is kept up to date. */
  constructor(
    userShard: number,
    private readonly sent: number[],
  ) {
    super(sent.length, String(userShard));
  }

  /** `only` is from `onlyFor`, or 0 for every generation. */
  event(
    { userId, traits, state }: Pick<StoredUser, "userId" | "traits" | "state">,
    interaction: Interaction,
    effect: Effect,
    only: number,
  ): void {
    if (effect.surplus) return;
    const out = this.#counted(interaction.itemKey, EVENT | only);
    const rated = !(Number.isNaN(effect.rating) && Number.isNaN(effect.previousRating));
    out.u8((interaction.type === "impression" ? IMPRESSION : 0) | (effect.first ? FIRST : 0) | (rated ? RATED : 0));
    out.text(userId);
    writeTraits(out, traits);
    out.text(interaction.itemId);
    out.f64(interaction.itemKey);
    // Strength that is lost and won again would trend without end, so it counts as long past.
    out.f64(effect.regained ? 0 : interaction.moment);
    out.f32(effect.strength);
    out.f32(effect.previousStrength);
    if (rated) {
      out.f64(effect.rating);
      out.f64(effect.previousRating);
    }
    writeContacts(out, state.contacts, effect.context, effect.time);
  }

  itemChange({ action, item }: ItemChange): void {
    this.#counted(keyOf(item.itemId), ITEM_CHANGE).text(JSON.stringify({ action, item }));
  }

  forget(userId: string, itemKey: number): void {
    this.#entry(FORGET, userId, itemKey, Number.NaN);
  }

  remember(userId: string, itemKey: number, { first, rating, previousRating }: Effect, only: number): void {
    if (first || !Object.is(rating, previousRating)) this.#entry(REMEMBER | only, userId, itemKey, rating);
  }

  purge(): void {
    for (let shard = 0; shard < this.sent.length; shard++) this.#start(shard, PURGE);
  }

  milestone(milestone: Milestone): void {
    for (let to = 0; to < this.sent.length; to++) this.#start(to, MILESTONE).text(JSON.stringify(milestone));
  }

  lesson(model: string, lesson: Buffer): void {
    const out = this.next(GLOBAL_SHARD);
    out.u8(LESSON);
    out.text(model);
    out.bytes(lesson);
  }

  #entry(tag: number, userId: string, itemKey: number, rating: number): void {
    const out = this.#counted(itemKey, tag);
    out.text(userId);
    out.f64(itemKey);
    out.f64(rating);
  }

  #counted(itemKey: number, tag: number): ByteWriter {
    return this.#start(shardOf(itemKey, this.sent.length), tag);
  }

  #start(shard: number, tag: number): ByteWriter {
    const out = this.next(shard);
    out.u8(tag);
    out.f64(++this.sent[shard]);
    return out;
  }
}

export function readEventDelta(input: ByteReader): EventDelta {
  const flags = input.u8();
  return {
    impression: (flags & IMPRESSION) !== 0,
    first: (flags & FIRST) !== 0,
    userId: input.text(),
    traits: readTraits(input),
    itemIdAt: input.skipText(),
    itemKey: input.f64(),
    time: input.f64(),
    strength: input.f32(),
    previousStrength: input.f32(),
    rating: flags & RATED ? input.f64() : Number.NaN,
    previousRating: flags & RATED ? input.f64() : Number.NaN,
    contactsAt: skipContacts(input),
  };
}

export interface EntryDelta {
  userId: string;
  itemKey: number;
  rating: number;
}

export function readEntryDelta(input: ByteReader): EntryDelta {
  return { userId: input.text(), itemKey: input.f64(), rating: input.f64() };
}

/** Makes an item shard publish all that came before this message. */
export const FLUSH_MESSAGE: Buffer = ((): Buffer => {
  const packer = new Packer(1, "wait");
  packer.next(0).u8(FLUSH);
  return packer.take()[0][0];
})();
