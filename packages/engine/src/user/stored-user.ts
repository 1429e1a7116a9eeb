import { ByteReader, ByteWriter, type Trait } from "@eddy/models";
import { type Interaction, readInteraction, writeInteraction } from "../wire/interaction.ts";
import type { Draft } from "./draft.ts";
import {
  type Alias,
  HEADS,
  type Head,
  HISTORY,
  HISTORY_PAGE,
  historyPages,
  IDENTITIES,
  identityField,
  pageField,
  pageFields,
  pageReader,
  readHistoryPage,
  SEEN,
  SEEN_PAGE,
  SNAPSHOT_EVENTS,
  SNAPSHOTS,
  SPAN_BLOCK,
  SPANS,
  writeHead,
} from "./layout.ts";
import { writeSpans } from "./spans.ts";
import { KeyList } from "./state/key-list.ts";
import { type Effect, UserState } from "./state/user-state.ts";
import type { Tombstone } from "./tombstone.ts";

const out = new ByteWriter();
const BLOCK_EVENTS = SPAN_BLOCK * HISTORY_PAGE;
const MARK = Buffer.of(1);
const NO_TRAITS: readonly Trait[] = [];

/** What a shard knows of one id, and what the store still lacks of it. */
export class StoredUser {
  state = new UserState();
  /** 0 while the id names no user: it is unknown, deleted, or an alias. */
  serial = 0;
  generation = 0;
  number = 0;
  active = 0;
  hasProfile = false;
  traits = NO_TRAITS;
  alias: Alias | undefined;
  tombstone: Tombstone | undefined;
  /** How many events the store holds, and how many of them the snapshot covers. */
  events = 0;
  covered = 0;
  /** The size that the user may reach before the cache has to be told. */
  cachedSize = 0;
  /** Of the events since the snapshot, and of any before it that have been sent again. */
  #identities = new KeyList();
  /** The bytes of the last page, unless it is full. A Buffer would keep all of its slab alive. */
  #openPage: string | undefined;
  #seenPages = 0;
  #blocks = 0;
  #unsaved: Interaction[] = [];
  #changed = false;

  constructor(readonly userId: string) {}

  /** Gives the fields of the pages that `replay` needs. */
  restore(head: Head, snapshot: Buffer | undefined): string[] {
    this.serial = head.serial;
    this.generation = head.generation;
    this.number = head.number;
    this.active = head.active;
    this.hasProfile = head.hasProfile;
    this.events = head.events;
    this.#seenPages = Math.floor(head.seen / SEEN_PAGE);
    this.#blocks = Math.floor(head.events / BLOCK_EVENTS);
    if (snapshot) {
      const input = new ByteReader(snapshot);
      this.covered = input.count();
      this.state.read(input);
    }
    return pageFields(this.serial, Math.floor(this.covered / HISTORY_PAGE), historyPages(head));
  }

  replay(pages: readonly (Buffer | undefined)[]): void {
    let place = this.covered - (this.covered % HISTORY_PAGE);
    for (const page of pages) {
      for (const input = pageReader(page); input.more; ) {
        const interaction = readInteraction(input, false);
        if (place++ >= this.covered) this.#apply(interaction, true);
      }
    }
    // Pages are committed with the head that counts them.
    if (place !== this.events) throw new Error("a page of a user's history is missing from the store");
    this.#keepIfOpen(pages.at(-1));
  }

  /** About how many events' worth of memory the user takes. */
  get size(): number {
    return Math.max(this.#identities.keys.length, this.state.contacts.length);
  }

  holds(identity: number): boolean {
    return this.#identities.placeOf(identity) >= 0;
  }

  /** Notes that the snapshot covers an event. */
  recall(identity: number): void {
    if (!this.holds(identity)) this.#identities.push(identity);
  }

  /** Call it with every change. */
  touch(arrival: number): void {
    this.active = Math.max(this.active, Math.floor(arrival / 1000));
    this.#changed = true;
  }

  add(interaction: Interaction): Effect {
    this.#unsaved.push(interaction);
    return this.#apply(interaction);
  }

  head(): Buffer {
    writeHead(out, this);
    return out.take();
  }

  /** Writes what brings the store up to date. True if `seal` is due. */
  save(draft: Draft): boolean {
    if (!this.#changed) return false;
    this.#changed = false;
    this.#saveHistory(draft);
    const { contacts, seen } = this.state;
    for (; SEEN_PAGE * (this.#seenPages + 1) <= seen.length; this.#seenPages++) {
      for (let k = 0; k < SEEN_PAGE; k++) out.f64(contacts.itemKey(seen[SEEN_PAGE * this.#seenPages + k]));
      draft.add(SEEN, pageField(this.serial, this.#seenPages), out.take());
    }
    draft.add(HEADS, this.userId, this.head());
    return this.#blockIsFull;
  }

  /** Writes what keeps a long history quick to page through and to load. */
  async seal(draft: Draft): Promise<void> {
    for (; this.#blockIsFull; this.#blocks++) {
      const first = this.#blocks * SPAN_BLOCK;
      const pages = await draft.read(HISTORY, pageFields(this.serial, first, first + SPAN_BLOCK));
      for (const page of pages) writeSpans(out, readHistoryPage(page));
      draft.set(SPANS, pageField(this.serial, this.#blocks), out.take());
    }
    if (this.events - this.covered < SNAPSHOT_EVENTS) return;
    this.#snapshot(draft);
    this.#identities = new KeyList();
  }

  /** Saves in the middle of a batch. The batch's own `save` is still due, for the user's number and for `seal`. */
  async flush(draft: Draft): Promise<void> {
    if (this.serial === 0) return;
    // A read lets the draft take a second write of each field.
    await Promise.all([HEADS, HISTORY].map((table) => draft.read(table, [])));
    this.save(draft);
    this.#changed = true;
  }

  /** Takes on the state that the same history gives under other weights, once all of its pages are in the draft. */
  renew(draft: Draft, generation: number, state: UserState, lastPage: Buffer | undefined): void {
    this.generation = generation;
    this.state = state;
    draft.remove(SEEN, pageFields(this.serial, 0, this.#seenPages));
    this.#seenPages = 0;
    this.#keepIfOpen(lastPage);
    if (this.covered > 0) this.#snapshot(draft);
    this.#changed = true;
  }

  #snapshot(draft: Draft): void {
    this.covered = this.events;
    out.count(this.covered);
    this.state.write(out);
    draft.set(SNAPSHOTS, String(this.serial), out.take());
    for (const identity of this.#identities.keys) draft.set(IDENTITIES, identityField(this.serial, identity), MARK);
  }

  get #blockIsFull(): boolean {
    return BLOCK_EVENTS * (this.#blocks + 1) <= this.events;
  }

  #apply(interaction: Interaction, replayed: boolean = false): Effect {
    this.#identities.push(interaction.identity);
    return this.state.apply(interaction, replayed);
  }

  #saveHistory(draft: Draft): void {
    for (let next = 0; next < this.#unsaved.length; ) {
      const field = pageField(this.serial, Math.floor(this.events / HISTORY_PAGE));
      if (this.#openPage) out.latin1(this.#openPage);
      do writeInteraction(out, this.#unsaved[next++]);
      while (++this.events % HISTORY_PAGE && next < this.#unsaved.length);
      const value = out.take();
      draft.add(HISTORY, field, value);
      this.#keepIfOpen(value);
    }
    this.#unsaved = [];
  }

  #keepIfOpen(page: Buffer | undefined): void {
    this.#openPage = this.events % HISTORY_PAGE ? page?.toString("latin1") : undefined;
  }
}
