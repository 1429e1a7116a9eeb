import { ByteReader, ByteWriter, type Trait } from "@eddy/models";
import { blankInteraction, type Interaction, readInteraction, writeInteraction } from "../wire/interaction.ts";
import type { Draft } from "./draft.ts";
import { type Alias, type Head, writeHead } from "./head.ts";
import {
  HEADS,
  HISTORY,
  HISTORY_PAGE,
  IDENTITIES,
  identityField,
  pageField,
  pageFields,
  SEEN,
  SEEN_PAGE,
  SNAPSHOT_EVENTS,
  SNAPSHOTS,
  SPAN_BLOCK,
  SPANS,
} from "./layout.ts";
import { fullPages, pageReader, readHistoryPage } from "./pages.ts";
import { writeSpans } from "./spans.ts";
import { KeyList } from "./state/key-list.ts";
import { type Effect, UserState } from "./state/user-state.ts";
import type { Tombstone } from "./tombstone.ts";

const out = new ByteWriter();
const replayed = blankInteraction();
const BLOCK_EVENTS = SPAN_BLOCK * HISTORY_PAGE;
const MARK = Buffer.of(1);
const NO_TRAITS: readonly Trait[] = [];

/** What follows from the history, and what is new in it. */
class Awake {
  state: UserState;
  /** Of the events since the snapshot, and of any before it that have been sent again. */
  identities = new KeyList();
  readonly unsaved: Interaction[] = [];

  constructor(events?: number) {
    this.state = new UserState(events);
  }

  apply(interaction: Interaction, withContext: boolean): Effect {
    this.identities.push(interaction.identity);
    return this.state.apply(interaction, withContext);
  }
}

/** What a shard knows of one id, and what the store still lacks of it. */
export class StoredUser {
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
  /** The place in the current batch of the last command about the user. */
  lastCommand = -1;
  /** Undefined while the user rests. */
  #awake: Awake | undefined;
  /** The bytes of the open page. A Buffer would keep all of its slab alive. */
  #openPage = "";
  #seenPages = 0;
  #blocks = 0;
  #changed = false;

  constructor(readonly userId: string) {}

  get state(): UserState {
    return this.#wake().state;
  }

  /** As of the last `save`. */
  get openPage(): Buffer {
    return Buffer.from(this.#openPage, "latin1");
  }

  /** All of the history is in the open page, so the state is quick to work out again. */
  get isSlight(): boolean {
    return this.events < HISTORY_PAGE;
  }

  /** Unless the user is slight, `replay` must follow. */
  restore(head: Head): void {
    this.serial = head.serial;
    this.generation = head.generation;
    this.number = head.number;
    this.active = head.active;
    this.hasProfile = head.hasProfile;
    this.events = head.events;
    this.#openPage = head.openPage.toString("latin1");
    this.#seenPages = Math.floor(head.seen / SEEN_PAGE);
    this.#blocks = Math.floor(head.events / BLOCK_EVENTS);
  }

  /** Gives the fields of the pages that `replay` needs. */
  resume(snapshot: Buffer | undefined): string[] {
    this.#awake = new Awake(Math.min(this.events, 2 * HISTORY_PAGE));
    if (snapshot) {
      const input = new ByteReader(snapshot);
      this.covered = input.count();
      this.state.read(input);
    }
    return pageFields(this.serial, Math.floor(this.covered / HISTORY_PAGE), fullPages(this));
  }

  replay(pages: readonly (Buffer | undefined)[]): void {
    let place = this.covered - (this.covered % HISTORY_PAGE);
    for (const page of pages) place = this.#replayPage(pageReader(page), place);
    out.latin1(this.#openPage);
    place = this.#replayPage(out.reread(), place);
    // Pages are committed with the head that counts them.
    if (place !== this.events) throw new Error("a page of a user's history is missing from the store");
  }

  /** Most users are slight. If their states lasted until the batch is over, collecting them would cost more than all else. */
  rest(): void {
    if (this.isSlight && !this.#changed) this.#awake = undefined;
  }

  /** About how many events' worth of memory the user takes. */
  get size(): number {
    const { identities, state } = this.#wake();
    return Math.max(identities.keys.length, state.contacts.length);
  }

  holds(identity: number): boolean {
    return this.#wake().identities.has(identity);
  }

  /** Notes that the snapshot covers an event. */
  recall(identity: number): void {
    if (!this.holds(identity)) this.#wake().identities.push(identity);
  }

  /** Call it with every change. */
  touch(arrival: number): void {
    this.active = Math.max(this.active, Math.floor(arrival / 1000));
    this.#changed = true;
  }

  add(interaction: Interaction, withContext: boolean = true): Effect {
    const awake = this.#wake();
    awake.unsaved.push(interaction);
    return awake.apply(interaction, withContext);
  }

  head(): Buffer {
    writeHead(out, this);
    out.latin1(this.#openPage);
    return out.take();
  }

  /** Writes what brings the store up to date. */
  save(draft: Draft): void {
    if (!this.#changed) return;
    this.#changed = false;
    this.#saveHistory(draft);
    const { contacts, seen } = this.state;
    for (; SEEN_PAGE * (this.#seenPages + 1) <= seen.length; this.#seenPages++) {
      for (let k = 0; k < SEEN_PAGE; k++) out.f64(contacts.itemKey(seen[SEEN_PAGE * this.#seenPages + k]));
      draft.add(SEEN, pageField(this.serial, this.#seenPages), out.take());
    }
    draft.add(HEADS, this.userId, this.head());
  }

  /** True if `seal` is due. */
  get blockIsFull(): boolean {
    return BLOCK_EVENTS * (this.#blocks + 1) <= this.events;
  }

  /** Writes what keeps a long history quick to page through and to load. */
  async seal(draft: Draft): Promise<void> {
    for (; this.blockIsFull; this.#blocks++) {
      const first = this.#blocks * SPAN_BLOCK;
      const pages = await draft.read(HISTORY, pageFields(this.serial, first, first + SPAN_BLOCK));
      for (const page of pages) writeSpans(out, readHistoryPage(page));
      draft.set(SPANS, pageField(this.serial, this.#blocks), out.take());
    }
    if (this.events - this.covered < SNAPSHOT_EVENTS) return;
    this.#snapshot(draft);
    this.#wake().identities = new KeyList();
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
  renew(draft: Draft, generation: number, state: UserState, openPage: Buffer): void {
    this.generation = generation;
    this.#wake().state = state;
    draft.remove(SEEN, pageFields(this.serial, 0, this.#seenPages));
    this.#seenPages = 0;
    this.#openPage = openPage.toString("latin1");
    if (this.covered > 0) this.#snapshot(draft);
    this.#changed = true;
  }

  #snapshot(draft: Draft): void {
    this.covered = this.events;
    out.count(this.covered);
    this.state.write(out);
    draft.set(SNAPSHOTS, String(this.serial), out.take());
    const { keys } = this.#wake().identities;
    for (const identity of keys) draft.set(IDENTITIES, identityField(this.serial, identity), MARK);
  }

  #wake(): Awake {
    if (this.#awake) return this.#awake;
    this.#awake = new Awake(this.events + 2);
    if (this.events > 0) this.replay([]);
    return this.#awake;
  }

  /** `place` is that of the page's first event in the history. Gives the place after its last. */
  #replayPage(input: ByteReader, place: number): number {
    const awake = this.#wake();
    let next = place;
    while (input.more) {
      readInteraction(input, false, replayed);
      if (next++ >= this.covered) awake.apply(replayed, false);
    }
    return next;
  }

  #saveHistory(draft: Draft): void {
    const { unsaved } = this.#wake();
    if (unsaved.length === 0) return;
    out.latin1(this.#openPage);
    for (const interaction of unsaved) {
      writeInteraction(out, interaction);
      if (++this.events % HISTORY_PAGE === 0)
        draft.add(HISTORY, pageField(this.serial, fullPages(this) - 1), out.take());
    }
    this.#openPage = out.takeLatin1();
    unsaved.length = 0;
  }
}
