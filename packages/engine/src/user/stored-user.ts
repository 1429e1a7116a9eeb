import { ByteWriter, type Trait } from "@eddy/models";
import type { Write } from "../storage.ts";
import { type Interaction, writeInteraction } from "../wire/interaction.ts";
import { HEADS, HISTORY, HISTORY_PAGE, pageField, readHistoryPage, SEEN, SEEN_PAGE, writeHead } from "./layout.ts";
import { type Effect, UserState } from "./user-state.ts";

const out = new ByteWriter();

/** A user's state, and what the store still lacks of it. */
export class StoredUser {
  readonly state = new UserState();
  traits: readonly Trait[] = [];
  /** How many events the store holds. */
  events = 0;
  #newest = Number.NEGATIVE_INFINITY;
  /** The bytes of the last page, unless it is full. A Buffer would keep all of its slab alive. */
  #openPage: string | undefined;
  #seenPages: number;
  #unsaved: Interaction[] = [];

  constructor(
    readonly userId: string,
    pages: readonly (Buffer | undefined)[],
  ) {
    for (const page of pages) {
      for (const interaction of readHistoryPage(page).interactions) {
        this.state.apply(interaction);
        this.#count(interaction);
      }
    }
    this.#keepIfOpen(pages.at(-1));
    this.#seenPages = Math.floor(this.state.seen.length / SEEN_PAGE);
  }

  add(interaction: Interaction): Effect {
    this.#unsaved.push(interaction);
    return this.state.apply(interaction);
  }

  head(): Buffer {
    writeHead(out, this.events, this.state);
    return out.take();
  }

  /** Adds the writes that bring the store up to date. */
  save(writes: Write[]): void {
    this.#saveHistory(writes);
    const { contacts, seen } = this.state;
    for (; SEEN_PAGE * (this.#seenPages + 1) <= seen.length; this.#seenPages++) {
      for (let k = 0; k < SEEN_PAGE; k++) out.f64(contacts.itemKey(seen[SEEN_PAGE * this.#seenPages + k]));
      writes.push({ table: SEEN, field: pageField(this.userId, this.#seenPages), value: out.take() });
    }
    writes.push({ table: HEADS, field: this.userId, value: this.head() });
  }

  #saveHistory(writes: Write[]): void {
    for (let next = 0; next < this.#unsaved.length; ) {
      const field = pageField(this.userId, Math.floor(this.events / HISTORY_PAGE));
      if (this.#openPage) out.latin1(this.#openPage);
      else out.f64(this.#newest);
      do {
        writeInteraction(out, this.#unsaved[next]);
        this.#count(this.#unsaved[next++]);
      } while (next < this.#unsaved.length && this.events % HISTORY_PAGE);
      const value = out.take();
      writes.push({ table: HISTORY, field, value });
      this.#keepIfOpen(value);
    }
    this.#unsaved = [];
  }

  #keepIfOpen(page: Buffer | undefined): void {
    this.#openPage = this.events % HISTORY_PAGE ? page?.toString("latin1") : undefined;
  }

  #count({ time }: Interaction): void {
    this.events++;
    this.#newest = Math.max(this.#newest, time);
  }
}
