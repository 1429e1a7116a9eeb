import { LRUCache } from "lru-cache";
import { fromJsonBytes, type ReadFields } from "../storage.ts";
import { type Command, subjectOf } from "../wire/commands.ts";
import {
  HEADS,
  HISTORY,
  IDENTITIES,
  identityField,
  PROFILES,
  readAlias,
  readOwnHead,
  readProfileTraits,
  SNAPSHOT_EVENTS,
  SNAPSHOTS,
} from "./layout.ts";
import { StoredUser } from "./stored-user.ts";
import { TOMBSTONES, tombstoneField } from "./tombstone.ts";

/** An empty user takes about as much memory as this many events. */
const USER_OVERHEAD = 6;
const SLACK = 1.125;

/** The users of one shard that were active lately, within a bound on their events. */
export class UserCache {
  readonly #users: LRUCache<string, StoredUser>;

  constructor(
    private readonly read: ReadFields,
    private readonly events: number,
  ) {
    this.#users = new LRUCache({ maxSize: events });
  }

  /** Gives all whom the commands are about, from the cache or the store. */
  async take(commands: readonly Command[], anyTombstones: boolean): Promise<Map<string, StoredUser>> {
    const users = new Map<string, StoredUser>();
    const missing: StoredUser[] = [];
    let anyCovered = false;
    for (const command of commands) {
      const userId = subjectOf(command);
      if (userId === undefined || users.has(userId)) continue;
      const cached = this.#users.get(userId);
      const user = cached ?? new StoredUser(userId);
      users.set(userId, user);
      if (!cached) missing.push(user);
      anyCovered ||= user.covered > 0;
    }
    await Promise.all([this.#load(missing), anyTombstones && this.#loadTombstones(missing)]);
    if (anyCovered || missing.some(({ covered }) => covered > 0)) await this.#recall(users, commands);
    return users;
  }

  /** The cache learns a size only from a new entry. That is dear, so it is told only once a user has grown. */
  keep(user: StoredUser): void {
    const size = user.size + USER_OVERHEAD;
    if (size <= user.cachedSize) return;
    user.cachedSize = Math.ceil(SLACK * size);
    this.#users.delete(user.userId);
    this.#users.set(user.userId, user, { size: Math.ceil(Math.min(size, this.events / 2)) });
  }

  clear(): void {
    if (this.#users.size > 0) this.#users.clear();
  }

  async #load(users: readonly StoredUser[]): Promise<void> {
    const stored = (await this.#readEach(HEADS, users, ({ userId }) => userId)).flatMap((bytes, k) => {
      users[k].alias = readAlias(bytes);
      const head = readOwnHead(bytes);
      return head ? [{ user: users[k], head }] : [];
    });
    const long = stored.filter(({ head }) => head.events >= SNAPSHOT_EVENTS);
    const snapshots = await this.#readEach(SNAPSHOTS, long, ({ head }) => String(head.serial));
    let nextLong = 0;
    const fields = stored.map(({ user, head }) =>
      user.restore(head, head.events >= SNAPSHOT_EVENTS ? snapshots[nextLong++] : undefined),
    );
    const profiled = users.filter(({ hasProfile }) => hasProfile);
    const [pages, profiles] = await Promise.all([
      this.#readEach(HISTORY, fields.flat(), (field) => field),
      this.#readEach(PROFILES, profiled, ({ userId }) => userId),
    ]);
    let next = 0;
    stored.forEach(({ user }, k) => {
      user.replay(pages.slice(next, next + fields[k].length));
      next += fields[k].length;
    });
    profiled.forEach((user, k) => {
      user.traits = readProfileTraits(profiles[k]);
    });
  }

  async #loadTombstones(users: readonly StoredUser[]): Promise<void> {
    (await this.#readEach(TOMBSTONES, users, ({ userId }) => tombstoneField(userId))).forEach((bytes, k) => {
      users[k].tombstone = fromJsonBytes(bytes);
    });
  }

  /** Looks up the events that may repeat one which only a snapshot covers. */
  async #recall(users: ReadonlyMap<string, StoredUser>, commands: readonly Command[]): Promise<void> {
    const doubts = commands.flatMap((command) => {
      if (!("interaction" in command)) return [];
      const user = users.get(command.userId) as StoredUser;
      return user.covered > 0 ? [{ user, identity: command.interaction.identity }] : [];
    });
    const marks = await this.#readEach(IDENTITIES, doubts, ({ user, identity }) =>
      identityField(user.serial, identity),
    );
    for (const [k, { user, identity }] of doubts.entries()) if (marks[k]) user.recall(identity);
  }

  async #readEach<T>(table: string, all: readonly T[], fieldOf: (one: T) => string): Promise<(Buffer | undefined)[]> {
    return all.length > 0 ? this.read(table, all.map(fieldOf)) : [];
  }
}
