import { type ByteReader, type ByteWriter, GLOBAL_SHARD, keyOf, shardOf, type Trait } from "@eddy/models";
import type { StoredUser } from "../user/stored-user.ts";
import type { Effect } from "../user/user-state.ts";
import type { ItemChange } from "./commands.ts";
import { writeContacts } from "./contacts.ts";
import type { Interaction } from "./interaction.ts";
import { Packer } from "./packer.ts";
import { readTraits, writeTraits } from "./traits.ts";

// Records on the `deltas` topic, from the user stage to the item stage. Events and item changes are counted: each
// has a sequence number that rises by 1 from one user shard to one item shard, and depends on the log alone.
export const EVENT = 0;
export const ITEM_CHANGE = 1;
/** Uncounted: it changes only weights. */
export const LESSON = 2;
/** Uncounted: publish everything now. */
export const FLUSH = 3;

const IMPRESSION = 1;
const FIRST = 2;

/** An event's delta, up to the contacts that follow it. */
export interface EventDelta {
  userId: string;
  traits: Trait[];
  itemId: string;
  itemKey: number;
  time: number;
  impression: boolean;
  first: boolean;
  strength: number;
  previousStrength: number;
  rating: number;
  previousRating: number;
}

export class DeltaPacker extends Packer {
  /** `sent` holds the last sequence number for each item shard, and is kept up to date. */
  constructor(
    userShard: number,
    private readonly sent: number[],
  ) {
    super(sent.length, String(userShard));
  }

  event({ userId, traits, state }: StoredUser, interaction: Interaction, effect: Effect): void {
    const out = this.#counted(interaction.itemKey, EVENT);
    out.u8((interaction.type === "impression" ? IMPRESSION : 0) | (effect.first ? FIRST : 0));
    out.text(userId);
    writeTraits(out, traits);
    out.text(interaction.itemId);
    out.f64(interaction.itemKey);
    out.f64(interaction.moment);
    out.f32(effect.strength);
    out.f32(effect.previousStrength);
    out.f64(effect.rating);
    out.f64(effect.previousRating);
    writeContacts(out, state.contacts, effect.context, effect.time);
  }

  itemChange({ action, item }: ItemChange): void {
    this.#counted(keyOf(item.itemId), ITEM_CHANGE).text(JSON.stringify({ action, item }));
  }

  lesson(model: string, lesson: Buffer): void {
    const out = this.next(GLOBAL_SHARD);
    out.u8(LESSON);
    out.text(model);
    out.bytes(lesson);
  }

  #counted(itemKey: number, tag: number): ByteWriter {
    const shard = shardOf(itemKey, this.sent.length);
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
    itemId: input.text(),
    itemKey: input.f64(),
    time: input.f64(),
    strength: input.f32(),
    previousStrength: input.f32(),
    rating: input.f64(),
    previousRating: input.f64(),
  };
}

/** Makes an item shard publish all that came before this message. */
export const FLUSH_MESSAGE: Buffer = ((): Buffer => {
  const packer = new Packer(1, "wait");
  packer.next(0).u8(FLUSH);
  return packer.take()[0][0];
})();
