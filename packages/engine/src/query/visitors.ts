import type { Circle } from "@eddy/models";
import { LRUCache } from "lru-cache";
import type { ReadFields } from "../storage.ts";
import { HEADS, pageFields, pageReader, readHead, SEEN, SEEN_PAGE } from "../user/layout.ts";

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
  readonly #seen = new LRUCache<string, { keys: Set<number>; pages: number }>({ maxSize: CACHED_KEYS });

  async read(userId: string, read: ReadFields): Promise<Visitor> {
    const [head] = await read(HEADS, [userId]);
    const pages = head ? Math.floor(readHead(head).seen / SEEN_PAGE) : 0;
    if (pages === 0) return { head, seenEarlier: undefined };
    const held = this.#seen.get(userId);
    if (held?.pages === pages) return { head, seenEarlier: held.keys };

    const { keys, pages: from } = held && held.pages < pages ? held : { keys: new Set<number>(), pages: 0 };
    for (const page of await read(SEEN, pageFields(userId, from, pages))) {
      for (const input = pageReader(page); input.more; ) keys.add(input.f64());
    }
    this.#seen.set(userId, { keys, pages }, { size: Math.min(keys.size, CACHED_KEYS / 2) });
    return { head, seenEarlier: keys };
  }
}
