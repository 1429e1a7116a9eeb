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
  PURGE,
  readEntryDelta,
  readEventDelta,
} from "../wire/deltas.ts";
import { unpack } from "../wire/packer.ts";
import type { Checkpoint } from "./journal.ts";

/** The item stage: applies each delta once, to the rows that this shard owns. */
export class ItemShard {
  /** Where the rows in memory stand. */
  readonly position: Checkpoint;
  /** Patches that would have made their item too large. The owner takes them out, and reports them. */
  readonly refused: Item[] = [];
  readonly #context = new Taste();
  readonly #intern: (key: number) => number;

  constructor(
    private readonly shard: number,
    private readonly learner: Learner,
    checkpoint: Checkpoint,
  ) {
    this.position = structuredClone(checkpoint);
    this.#intern = (key) => learner.space.index.intern(key);
  }

  /** True if someone waits for these messages to be published. If this throws, the shard must be opened again. */
  process(messages: readonly Buffer[], next: number): boolean {
    let awaited = false;
    for (const message of messages) {
      const { source, input } = unpack(message);
      while (input.more) {
        const tag = input.u8();
        if (tag === FLUSH) awaited = true;
        else if (tag === LESSON) this.learner.models.get(input.text() as ModelName)?.absorb?.(input.bytes());
        else this.#readCounted(tag, source, input);
      }
    }
    this.position.offset = next;
    return awaited;
  }

  /** A replay cuts batches differently, so deltas are deduplicated one by one. */
  #readCounted(tag: number, source: string, input: ByteReader): void {
    const sequence = input.f64();
    const last = this.position.received[source] ?? 0;
    if (sequence > last + 1 && sequence > (this.position.forgiven?.[Number(source)] ?? 0) + 1) {
      throw new Error(`deltas ${last + 1} to ${sequence - 1} from user shard ${source} are missing from the log`);
    }
    if (tag === EVENT) {
      const delta = readEventDelta(input);
      readContacts(input, this.#context, this.learner.popular, this.#intern);
      if (sequence > last) this.#learn(delta);
    } else if (tag === ITEM_CHANGE) {
      const change: ItemChange = JSON.parse(input.text());
      if (sequence > last) this.#change(change);
    } else if (tag === PURGE) {
      if (sequence > last) this.position.purge = true;
    } else {
      const entry = readEntryDelta(input);
      if (sequence > last) this.#index(tag, entry);
    }
    if (sequence > last) this.position.received[source] = sequence;
  }

  #learn(delta: EventDelta): void {
    const { learner } = this;
    const { userId, traits, time, impression, first, strength } = delta;
    const rating = learner.popular.tame(delta.rating);
    const item = this.#intern(delta.itemKey);
    learner.space.catalogue.meet(item, delta.itemId);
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

  #index(tag: number, { userId, itemKey, rating }: EntryDelta): void {
    const entry = { shard: this.shard, item: this.#intern(itemKey), userId, rating: this.learner.popular.tame(rating) };
    for (const model of this.learner.models.values()) {
      if (tag === FORGET) model.forget?.(entry);
      else model.remember?.(entry);
    }
  }

  #change({ action, item: record }: ItemChange): void {
    const { catalogue } = this.learner.space;
    const id = record.itemId;
    const item = this.#intern(keyOf(id));
    const held = action === "patch" ? catalogue.listing(item) : undefined;
    const deleted = action === "delete" || held?.deleted === true;
    let merged = deleted ? undefined : merge(held?.record, record);
    if (merged && held?.record && !fitsRecordLimit({ ...merged, available: undefined })) {
      this.refused.push(record);
      // What is out of stock must not be served for want of room.
      merged = merge(held.record, "available" in record ? { itemId: id, available: record.available } : { itemId: id });
    }
    catalogue.list(item, { id, deleted, record: merged });
    this.learner.responses.admit(this.shard, item);
  }
}
