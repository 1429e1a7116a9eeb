import { fitsRecordLimit, type Item } from "@eddy/contracts";
import { type ByteReader, keyOf, type ModelName, Taste } from "@eddy/models";
import type { Learner } from "../learner.ts";
import { merge } from "../merge.ts";
import type { ItemChange } from "../wire/commands.ts";
import { readContacts } from "../wire/contacts.ts";
import {
  type EntryDelta,
  EVENT,
  type EventDelta,
  FLUSH,
  FORGET,
  ITEM_CHANGE,
  LESSON,
  MILESTONE,
  type Milestone,
  ONLY,
  onlyFor,
  PURGE,
  readEntryDelta,
  readEventDelta,
} from "../wire/deltas.ts";
import { unpack } from "../wire/packer.ts";
import type { Checkpoint } from "./journal.ts";

/** One generation of the models, as this shard teaches it. */
interface Pupil {
  learner: Learner;
  generation: number;
}

/** The item stage: applies each delta once, to the rows that this shard owns. */
export class ItemShard {
  /** Where the rows in memory stand. */
  readonly position: Checkpoint;
  /** Patches that would have made their item too large. The owner takes them out, and reports them. */
  readonly refused: Item[] = [];
  /** Set when `process` has stopped short, for want of this generation. Call `teach`, then give it the messages again. */
  wanted: number | undefined;
  readonly #context = new Taste();
  /** The current generation, and during a rebuild the next. */
  #pupils: readonly Pupil[];

  constructor(
    private readonly shard: number,
    learner: Learner,
    checkpoint: Checkpoint,
    generation: number = 0,
  ) {
    this.position = structuredClone(checkpoint);
    this.#pupils = [{ learner, generation }];
  }

  teach(pupils: readonly Pupil[]): void {
    this.#pupils = pupils;
    this.wanted = undefined;
  }

  /** True if someone waits for these messages to be published. If this throws, the shard must be opened again. */
  process(messages: readonly Buffer[], next: number): boolean {
    let awaited = false;
    for (const message of messages) {
      const { source, input } = unpack(message);
      while (input.more) {
        const tag = input.u8();
        if (tag === FLUSH) awaited = true;
        else if (tag === LESSON) this.#absorb(input.text() as ModelName, input.bytes());
        else this.#readCounted(tag & ~ONLY, tag & ONLY, source, input);
        if (this.wanted !== undefined) return false;
      }
    }
    this.position.offset = next;
    return awaited;
  }

  /** A replay cuts batches differently, so deltas are deduplicated one by one. */
  #readCounted(tag: number, only: number, source: string, input: ByteReader): void {
    const sequence = input.f64();
    const last = this.position.received[source] ?? 0;
    if (sequence > last + 1 && sequence > (this.position.forgiven?.[Number(source)] ?? 0) + 1) {
      throw new Error(`deltas ${last + 1} to ${sequence - 1} from user shard ${source} are missing from the log`);
    }
    if (tag === EVENT) {
      const delta = readEventDelta(input);
      if (sequence > last) this.#teachEvent(delta, input, only, source);
    } else if (tag === ITEM_CHANGE) {
      const change: ItemChange = JSON.parse(input.text());
      if (sequence > last) for (const pupil of this.#pupils) this.#change(pupil, change);
    } else if (tag === MILESTONE) {
      const milestone: Milestone = JSON.parse(input.text());
      if (sequence > last && !this.#pass(milestone, source)) return;
    } else if (tag === PURGE) {
      if (sequence > last) this.position.purge = true;
    } else {
      const entry = readEntryDelta(input);
      for (const pupil of this.#pupils) {
        if (sequence > last && this.#hears(pupil, only, source)) this.#index(pupil, tag, entry);
      }
    }
    if (sequence > last) this.position.received[source] = sequence;
  }

  #teachEvent(delta: EventDelta, input: ByteReader, only: number, source: string): void {
    for (const pupil of this.#pupils) {
      if (this.#hears(pupil, only, source)) this.#learn(pupil.learner, delta, input);
    }
  }

  /** What a user shard sent before it began the rebuild, it will send again for the next generation. */
  #hears(pupil: Pupil, only: number, source: string): boolean {
    if (only) return only === onlyFor(pupil.generation);
    return pupil === this.#pupils[0] || this.position.taught?.[source] !== undefined;
  }

  /** False if the generation has to be opened first. */
  #pass({ generation, finished }: Milestone, source: string): boolean {
    const [current, next] = this.#pupils;
    if (generation <= current.generation) return true;
    if (generation !== next?.generation) {
      this.wanted = generation;
      return false;
    }
    this.position.taught = { ...this.position.taught, [source]: finished };
    return true;
  }

  #absorb(model: ModelName, lesson: Buffer): void {
    for (const { learner } of this.#pupils) learner.models.get(model)?.absorb?.(lesson);
  }

  #learn(learner: Learner, delta: EventDelta, input: ByteReader): void {
    const { index, catalogue } = learner.space;
    readContacts(input.view, delta.contactsAt, this.#context, learner, true);
    const { userId, traits, time, impression, first, strength } = delta;
    const rating = learner.popular.tame(delta.rating);
    const item = index.intern(delta.itemKey);
    if (!catalogue.servable[item]) catalogue.meet(item, input.textAt(delta.itemIdAt));
    learner.learn({
      shard: this.shard,
      item,
      userId,
      traits,
      time,
      impression,
      first,
      strength,
      gain: strength - delta.previousStrength,
      rating,
      previousRating: learner.popular.tame(delta.previousRating),
      affinity: Number.isNaN(rating) ? strength : learner.popular.affinityOf(rating),
      context: this.#context,
    });
  }

  #index({ learner }: Pupil, tag: number, { userId, itemKey, rating }: EntryDelta): void {
    const item = learner.space.index.intern(itemKey);
    const entry = { shard: this.shard, item, userId, rating: learner.popular.tame(rating) };
    for (const model of learner.models.values()) {
      if (tag === FORGET) model.forget?.(entry);
      else model.remember?.(entry);
    }
  }

  #change(pupil: Pupil, { action, item: record }: ItemChange): void {
    const { space, responses } = pupil.learner;
    const { catalogue } = space;
    const id = record.itemId;
    const item = space.index.intern(keyOf(id));
    const held = action === "patch" ? catalogue.listing(item) : undefined;
    const deleted = action === "delete" || held?.deleted === true;
    let merged = deleted ? undefined : merge(held?.record, record);
    if (merged && held?.record && !fitsRecordLimit({ ...merged, available: undefined })) {
      if (pupil === this.#pupils[0]) this.refused.push(record);
      // What is out of stock must not be served for want of room.
      merged = merge(held.record, "available" in record ? { itemId: id, available: record.available } : { itemId: id });
    }
    catalogue.list(item, { id, deleted, record: merged });
    responses.admit(this.shard, item);
  }
}
