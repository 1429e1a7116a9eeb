import type { VisitorEvent, Weights } from "@eddy/contracts";
import type { Circle } from "@eddy/models";
import { LRUCache } from "lru-cache";
import type { ReadFields } from "../storage.ts";
import { Draft } from "../user/draft.ts";
import { type Head, readOwnHead } from "../user/head.ts";
import { pageFields, SEEN, SEEN_PAGE } from "../user/layout.ts";
import { pageReader } from "../user/pages.ts";
import { KeyList } from "../user/state/key-list.ts";
import { StoredUser } from "../user/stored-user.ts";
import { toInteraction } from "../wire/interaction.ts";
import { findUser, type ReaderOf } from "./find-user.ts";
import type { Past } from "./past.ts";

/** What a request needs to know of its user. */
export interface Visitor {
  /** The user's own id, where the one asked for is an alias. */
  userId: string | undefined;
  /** Undefined for a new user. */
  head: Head | undefined;
  /** The keys of the seen items that no longer fit in the head. */
  seenEarlier: KeyList | undefined;
  /** Only for a model that reads peers or traits. */
  circle?: Circle;
  /** Only for a request that explains, or that has rules for what is seen. */
  past?: Past;
}

export const NEW_VISITOR: Visitor = { userId: undefined, head: undefined, seenEarlier: undefined };

/** Stands for a visitor who has no id. No user can have it. */
export const ANONYMOUS = "";

/** Stores some events in memory as those of `ANONYMOUS`, so that they are read just as a user's are. */
export function storeHistory(events: readonly VisitorEvent[], weights: Weights, now: number): ReadFields {
  const user = new StoredUser(ANONYMOUS);
  events.forEach((event, sequence) => {
    const origin = { source: "history", sequence, time: now };
    const interaction = toInteraction({ ...event, userId: ANONYMOUS }, weights[event.type], origin);
    if (!user.holds(interaction.identity)) user.add(interaction);
  });
  const draft = new Draft(async (_table, fields) => fields.map(() => undefined));
  user.touch(now);
  user.save(draft);
  return draft.read;
}

const CACHED_KEYS = 2_000_000;

/** Reads visitors. Full pages of seen items never change, so a long history costs a second read only once. */
export class Visitors {
  readonly #seen = new LRUCache<string, { keys: KeyList; pages: number; serial: number; generation: number }>({
    maxSize: CACHED_KEYS,
  });

  async read(askedId: string, readerOf: ReaderOf): Promise<Visitor> {
    const { userId, read, head: bytes } = await findUser(readerOf, askedId);
    const head = readOwnHead(bytes);
    const { serial, generation, seen } = head ?? { serial: 0, generation: 0, seen: 0 };
    const pages = Math.floor(seen / SEEN_PAGE);
    // What is held of a user who has been deleted must not pass to a later one of the same id.
    const cached = this.#seen.peek(userId);
    if (cached?.serial !== serial || cached.generation !== generation) this.#seen.delete(userId);
    if (pages === 0) return { userId, head, seenEarlier: undefined };
    const held = this.#seen.get(userId);
    if (held?.pages === pages) return { userId, head, seenEarlier: held.keys };

    const { keys, pages: from } = held && held.pages < pages ? held : { keys: new KeyList(), pages: 0 };
    for (const page of await read(SEEN, pageFields(serial, from, pages))) {
      for (const input = pageReader(page); input.more;) {
        const key = input.f64();
        // Two requests may be reading the same pages.
        if (!keys.has(key)) keys.push(key);
      }
    }
    this.#seen.set(userId, { keys, pages, serial, generation }, { size: Math.min(pages * SEEN_PAGE, CACHED_KEYS / 2) });
    return { userId, head, seenEarlier: keys };
  }
}
