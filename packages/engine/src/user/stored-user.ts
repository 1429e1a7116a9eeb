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
  #openPage: Buffer | undefined;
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
    // A copy, since a reply from the store may be a slice of a much larger buffer.
    this.#openPage = this.events % HISTORY_PAGE ? Buffer.from(pages.at(-1) as Buffer) : undefined;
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
    const { seen } = this.state;
    for (; SEEN_PAGE * (this.#seenPages + 1) <= seen.length; this.#seenPages++) {
      for (let k = 0; k < SEEN_PAGE; k++) out.f64(seen[SEEN_PAGE * this.#seenPages + k]);
      writes.push({ table: SEEN, field: pageField(this.userId, this.#seenPages), value: out.take() });
    }
    writes.push({ table: HEADS, field: this.userId, value: this.head() });
  }

  #saveHistory(writes: Write[]): void {
    for (let next = 0; next < this.#unsaved.length; ) {
      const field = pageField(this.userId, Math.floor(this.events / HISTORY_PAGE));
      if (this.#openPage) out.raw(this.#openPage);
      else out.f64(this.#newest);
      do {
        writeInteraction(out, this.#unsaved[next]);
        this.#count(this.#unsaved[next++]);
      } while (next < this.#unsaved.length && this.events % HISTORY_PAGE);
      const value = out.take();
      writes.push({ table: HISTORY, field, value });
      this.#openPage = this.events % HISTORY_PAGE ? value : undefined;
    }
    this.#unsaved = [];
  }

  #count({ time }: Interaction): void {
    this.events++;
    this.#newest = Math.max(this.#newest, time);
  }
}
