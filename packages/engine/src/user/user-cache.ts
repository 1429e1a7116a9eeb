import { LRUCache } from "lru-cache";
import type { ReadFields } from "../storage.ts";
import { HEADS, HISTORY, historyPages, PROFILES, pageFields, readProfileTraits } from "./layout.ts";
import { StoredUser } from "./stored-user.ts";

/** An empty user takes about as much memory as this many events. */
const USER_OVERHEAD = 6;

/** The users of one shard that were active lately, within a bound on their events. */
export class UserCache {
  readonly #users: LRUCache<string, StoredUser>;

  constructor(
    private readonly read: ReadFields,
    events: number,
  ) {
    this.#users = new LRUCache({
      maxSize: events,
      // However long a history is, it stays cached: reloading it for every batch would stall the shard.
      sizeCalculation: (user) => Math.ceil(Math.min(user.events + USER_OVERHEAD, events / 2)),
    });
  }

  /** Takes the users out of the cache or the store. `created` counts those who were in neither. */
  async take(userIds: Iterable<string>): Promise<{ users: Map<string, StoredUser>; created: number }> {
    const users = new Map<string, StoredUser>();
    const missing: string[] = [];
    for (const userId of userIds) {
      const user = this.#users.peek(userId);
      if (user) users.set(userId, user);
      else missing.push(userId);
      this.#users.delete(userId);
    }
    const heads = missing.length > 0 ? await this.read(HEADS, missing) : [];
    const counts = heads.map(historyPages);
    const fields = missing.flatMap((userId, k) => pageFields(userId, 0, counts[k]));
    const stored = missing.filter((_, k) => heads[k]);
    const [pages, profiles] = await Promise.all([
      fields.length > 0 ? this.read(HISTORY, fields) : [],
      stored.length > 0 ? this.read(PROFILES, stored) : [],
    ]);
    let next = 0;
    missing.forEach((userId, k) => {
      users.set(userId, new StoredUser(userId, pages.slice(next, next + counts[k])));
      next += counts[k];
    });
    stored.forEach((userId, k) => {
      (users.get(userId) as StoredUser).traits = readProfileTraits(profiles[k]);
    });
    return { users, created: missing.length - stored.length };
  }

  keep(user: StoredUser): void {
    this.#users.set(user.userId, user);
  }
}
