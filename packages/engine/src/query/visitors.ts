import type { Circle } from "@eddy/models";
import { LRUCache } from "lru-cache";
import { pageFields, pageReader, readHead, SEEN, SEEN_PAGE } from "../user/layout.ts";
import { findUser, type ReaderOf } from "./find-user.ts";

/** What a request needs to know of its user. */
export interface Visitor {
  /** Undefined for a new user. */
  head: Buffer | undefined;
  /** The keys of the seen items that no longer fit in the head. */
  seenEarlier: ReadonlySet<number> | undefined;
  /** Only for a model that reads peers or traits. */
  circle?: Circle;
}

export const NEW_VISITOR: Visitor = { head: undefined, seenEarlier: undefined };

const CACHED_KEYS = 2_000_000;

/** Reads visitors. Full pages of seen items never change, so a long history costs a second read only once. */
export class Visitors {
  readonly #seen = new LRUCache<string, { keys: Set<number>; pages: number; serial: number }>({ maxSize: CACHED_KEYS });

  async read(askedId: string, readerOf: ReaderOf): Promise<Visitor> {
    const { userId, read, head } = await findUser(readerOf, askedId);
    const { serial, seen } = head ? readHead(head) : { serial: 0, seen: 0 };
    const pages = Math.floor(seen / SEEN_PAGE);
    // What is held of a user who has been deleted must not pass to a later one of the same id.
    if (this.#seen.peek(userId)?.serial !== serial) this.#seen.delete(userId);
    if (pages === 0) return { head, seenEarlier: undefined };
    const held = this.#seen.get(userId);
    if (held?.pages === pages) return { head, seenEarlier: held.keys };

    const { keys, pages: from } = held && held.pages < pages ? held : { keys: new Set<number>(), pages: 0 };
    for (const page of await read(SEEN, pageFields(serial, from, pages))) {
      for (const input = pageReader(page); input.more; ) keys.add(input.f64());
    }
    this.#seen.set(userId, { keys, pages, serial }, { size: Math.min(keys.size, CACHED_KEYS / 2) });
    return { head, seenEarlier: keys };
  }
}
