import { type Ratings, ratingsOf } from "@eddy/models";
import type { Learner } from "../learner.ts";
import { readPortrait } from "../query/portraits.ts";
import type { ReadFields } from "../storage.ts";
import type { Listed } from "../user/directory.ts";
import { readOwnHead } from "../user/head.ts";
import { HEADS } from "../user/layout.ts";

/** In ratings, of 12 bytes each. A user's entry takes as much again as `ENTRY` of them. */
const ROOM = 4_000_000;
const ENTRY = 40;
const NONE = ratingsOf({ userId: "", stances: [] });

/**
 * Spares rehearsal the decoding of a history on every pass. Users come in a cycle, in which evicting the oldest would
 * never give a hit. So once it is full, it keeps what it has.
 */
export class RatingsCache {
  /** By shard and serial. `events` is how long the history was. */
  readonly #entries = new Map<string, { events: number; ratings: Ratings }>();
  #size = 0;
  /** A portrait leaves out the items that the replica does not know yet, so a new item outdates them all. */
  #items = 0;

  constructor(
    private readonly learner: Learner,
    private readonly userShards: readonly ReadFields[],
  ) {}

  /** The head is always read, so a user who is gone has no ratings. */
  async read(shard: number, { userId, serial }: Listed): Promise<Ratings> {
    const read = this.userShards[shard];
    const [bytes] = await read(HEADS, [userId]);
    const head = readOwnHead(bytes);
    if (!head || head.serial !== serial) return NONE;
    if (this.#items !== this.learner.space.index.size) this.clear();
    const key = `${shard} ${serial}`;
    const kept = this.#entries.get(key);
    if (kept?.events === head.events) return kept.ratings;

    const ratings = ratingsOf(await readPortrait(this.learner, { userId, read, head: bytes }));
    if (this.#size < ROOM) {
      this.#size += ratings.items.length + (kept ? -kept.ratings.items.length : ENTRY);
      this.#entries.set(key, { events: head.events, ratings });
    }
    return ratings;
  }

  clear(): void {
    this.#entries.clear();
    this.#size = 0;
    this.#items = this.learner.space.index.size;
  }
}
