import { ByteReader, ByteWriter } from "@eddy/models";
import { LRUCache } from "lru-cache";
import { type ReadFields, readJson } from "../storage.ts";
import type { Draft } from "../user/draft.ts";
import { BOOKMARKS, HISTORY_PAGE, SHADOWS, SNAPSHOT_EVENTS } from "../user/layout.ts";
import { type Chronicle, historyPages, readPageRange } from "../user/pages.ts";
import { UserState } from "../user/state/user-state.ts";
import { type Interaction, reweigh } from "../wire/interaction.ts";
import { DAWN, type RebuildProgress } from "./orders.ts";

/** How many events past its place a shadow reads at a time. */
const AHEAD = 4 * HISTORY_PAGE;
/** An empty shadow takes about as much memory as this many events, and a waiting event as much as two contacts. */
const OVERHEAD = 8;

export interface Bookmark {
  /** How many of the user's events the next generation has learned from. */
  place: number;
  /** The time of the next event, if there was one. */
  time?: number;
  /** How many events the snapshot covers, and how many pages have their new strengths. */
  covered: number;
  rewritten: number;
}

export function readBookmarks(read: ReadFields, serials: readonly number[]): Promise<(Bookmark | undefined)[]> {
  return readJson(read, BOOKMARKS, serials.map(String));
}

/** When the replay takes an event. One whose time cannot be believed follows the one before it at once. */
export function turnOf({ moment }: Interaction): number {
  return Number.isNaN(moment) ? DAWN : moment;
}

/** A user's state under the new weights, as far as the next generation has learned from their history. */
export class Shadow implements Bookmark {
  readonly state = new UserState();
  place = 0;
  covered = 0;
  rewritten = 0;
  /** Events from `place` on, under the new weights, the next one last. */
  waiting: Interaction[] = [];

  constructor(readonly serial: number) {}

  get time(): number | undefined {
    const next = this.waiting.at(-1);
    return next && turnOf(next);
  }

  seenKeys(): number[] {
    return this.state.seen.map((contact) => this.state.contacts.itemKey(contact));
  }
}

const out = new ByteWriter();

/** The shadows of one shard. Each follows from the store alone, so it does not matter which are cached. */
export class Shadows {
  readonly #cache: LRUCache<number, Shadow>;

  constructor(
    private readonly draft: Draft,
    private readonly rebuild: RebuildProgress,
    private readonly cachedEvents: number,
  ) {
    this.#cache = new LRUCache({ maxSize: cachedEvents });
  }

  /** All of the user's events must be in the store or the draft. */
  async open(user: Chronicle): Promise<Shadow> {
    const shadow = this.#cache.get(user.serial) ?? (await this.#load(user));
    await this.refill(shadow, user);
    return shadow;
  }

  /** Makes the next of the user's events wait, if there is one. */
  async refill(shadow: Shadow, user: Chronicle): Promise<void> {
    const { place, waiting } = shadow;
    if (waiting.length > 0) return;
    shadow.waiting = (await this.#read(user, place, Math.min(user.events, place + AHEAD))).reverse();
  }

  save(shadow: Shadow): void {
    const { serial, place, time, rewritten, state, waiting } = shadow;
    if (place - shadow.covered >= SNAPSHOT_EVENTS) {
      shadow.covered = place;
      state.write(out);
      this.draft.set(SHADOWS, String(serial), out.take());
    }
    const bookmark: Bookmark = { place, time, covered: shadow.covered, rewritten };
    this.draft.setJson(BOOKMARKS, String(serial), bookmark);
    const size = OVERHEAD + state.contacts.length + 2 * waiting.length;
    this.#cache.delete(serial);
    this.#cache.set(serial, shadow, { size: Math.ceil(Math.min(size, this.cachedEvents / 2)) });
  }

  /** Gives the user's shadow for the last time. */
  async release(user: Chronicle, shadow?: Shadow): Promise<Shadow> {
    const { serial } = user;
    const last = shadow ?? this.#cache.get(serial) ?? (await this.#load(user));
    this.#cache.delete(serial);
    for (const table of [BOOKMARKS, SHADOWS]) this.draft.remove(table, [String(serial)]);
    return last;
  }

  async #load(user: Chronicle): Promise<Shadow> {
    const { serial } = user;
    const shadow = new Shadow(serial);
    const [bookmark] = await readBookmarks(this.draft.read, [serial]);
    if (!bookmark) return shadow;
    const { place, covered, rewritten } = bookmark;
    const [snapshot] = covered > 0 ? await this.draft.read(SHADOWS, [String(serial)]) : [];
    if (snapshot) shadow.state.read(new ByteReader(snapshot));
    for (const interaction of await this.#read(user, covered, place)) shadow.state.apply(interaction, false);
    return Object.assign(shadow, { place, covered, rewritten });
  }

  async #read(user: Chronicle, from: number, to: number): Promise<Interaction[]> {
    if (from === to) return [];
    const first = Math.floor(from / HISTORY_PAGE);
    const stored = await readPageRange(this.draft.read, user, first, historyPages({ events: to }));
    const history = stored.slice(from - first * HISTORY_PAGE, to - first * HISTORY_PAGE);
    if (history.length < to - from) throw new Error("a page of a user's history is missing from the store");
    return history.map((interaction) => reweigh(interaction, this.rebuild.weights));
  }
}
