import { LRUCache } from "lru-cache";
import { fromJsonBytes, type ReadFields } from "../storage.ts";
import { type Command, subjectOf } from "../wire/commands.ts";
import { readAlias, readOwnHead } from "./head.ts";
import {
  HEADS,
  HISTORY,
  IDENTITIES,
  identityField,
  PROFILES,
  readProfileTraits,
  SNAPSHOT_EVENTS,
  SNAPSHOTS,
} from "./layout.ts";
import { StoredUser } from "./stored-user.ts";
import { TOMBSTONES, tombstoneField } from "./tombstone.ts";

/** A user's objects and open page take about as much memory as this many events. */
const USER_OVERHEAD = 16;
const SLACK = 1.125;

/** The users of one shard that were active lately, within a bound on their events. A slight user is cheaper to read again. */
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
    for (let place = commands.length - 1; place >= 0; place--) {
      const userId = subjectOf(commands[place]);
      if (userId === undefined || users.has(userId)) continue;
      const cached = this.#users.get(userId);
      const user = cached ?? new StoredUser(userId);
      user.lastCommand = place;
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
    if (user.isSlight) {
      this.#users.delete(user.userId);
      return;
    }
    const size = user.size + USER_OVERHEAD;
    if (size <= user.cachedSize) return;
    user.cachedSize = Math.ceil(SLACK * size);
    this.#users.delete(user.userId);
    this.#users.set(user.userId, user, { size: Math.min(user.cachedSize, Math.ceil(this.events / 2)) });
  }

  clear(): void {
    if (this.#users.size > 0) this.#users.clear();
  }

  async #load(users: readonly StoredUser[]): Promise<void> {
    (await this.#readEach(HEADS, users, ({ userId }) => userId)).forEach((bytes, k) => {
      users[k].alias = readAlias(bytes);
      const head = readOwnHead(bytes);
      if (head) users[k].restore(head);
    });
    const profiled = users.filter(({ hasProfile }) => hasProfile);
    const [profiles] = await Promise.all([
      this.#readEach(PROFILES, profiled, ({ userId }) => userId),
      this.#replay(users.filter(({ isSlight }) => !isSlight)),
    ]);
    profiled.forEach((user, k) => {
      user.traits = readProfileTraits(profiles[k]);
    });
  }

  async #replay(users: readonly StoredUser[]): Promise<void> {
    const long = users.filter(({ events }) => events >= SNAPSHOT_EVENTS);
    const snapshots = await this.#readEach(SNAPSHOTS, long, ({ serial }) => String(serial));
    let nextLong = 0;
    const fields = users.map((user) => user.resume(user === long[nextLong] ? snapshots[nextLong++] : undefined));
    const pages = await this.#readEach(HISTORY, fields.flat(), (field) => field);
    let next = 0;
    users.forEach((user, k) => {
      user.replay(pages.slice(next, next + fields[k].length));
      next += fields[k].length;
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
