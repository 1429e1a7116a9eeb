import FlatQueue from "flatqueue";
import { readJournals } from "../item/journal.ts";
import type { Readers, ReadFields } from "../storage.ts";
import { EVERYONE, type Listed, ROLL_PAGE, readRoll, rollPages, withHeads } from "../user/directory.ts";
import { HISTORY, pageField, SNAPSHOT_EVENTS } from "../user/layout.ts";
import { fullPages, pageReader } from "../user/pages.ts";
import { readUserProgress, type UserProgress } from "../user/progress.ts";
import { readInteraction } from "../wire/interaction.ts";
import { DAWN, type RebuildOrder, type Replay, type Step } from "./orders.ts";
import { readBookmarks, turnOf } from "./shadows.ts";

const PAGES_PER_STEP = 16;
const USERS_PER_STEP = 512;
/**
 * Live events wait behind one step of each shard. Within a step the shards are out of order with each other, so a small
 * shop takes smaller ones.
 */
const EVENTS_PER_STEP = { least: 512, most: 2048, share: 1 / 32 };
const RENEWED_EVENTS = 2 * SNAPSHOT_EVENTS;

/**
 * Plans one user shard's steps in a rebuild. It only proposes: its orders go through the log. All that it knows is in
 * the store, so a new one can take over at any time.
 */
export class RebuildPlanner {
  readonly #read: ReadFields;
  /** The next page of the directory, in the walk of the current phase. */
  #page = 0;
  #phase = "";
  /** While replaying: places in the directory, by the time of the user's next event. */
  readonly #queue = new FlatQueue<number>();
  /** Those who must be looked at again once the last orders are carried out. */
  #named: Listed[] = [];
  /** Where the replay stood before its last step. */
  #before = DAWN;
  /** The last deltas that had been sent to each item shard when the last orders were carried out. */
  #sent: number[] | undefined;

  constructor(
    private readonly shard: number,
    private readonly readers: Readers,
  ) {
    this.#read = readers.users[shard];
  }

  /** The next orders, which may be none for now. Call it only once the shard has committed the last. */
  async step(): Promise<RebuildOrder[]> {
    const shards = await Promise.all(this.readers.users.map(readUserProgress));
    const progress = shards[this.shard];
    const { phase } = progress.rebuild;
    if (phase !== this.#phase) [this.#phase, this.#page, this.#named] = [phase, 0, []];
    this.#sent ??= progress.sent;
    if (phase === "finished" || !(await this.#applied(this.#sent))) return [];
    const orders = await (phase === "replaying" ? this.#replay(progress, shards) : this.#renew(progress));
    if (orders.length > 0) this.#sent = undefined;
    return orders;
  }

  /** The item stage sets the pace, so that live events never wait behind a backlog. */
  async #applied(sent: readonly number[]): Promise<boolean> {
    const shards = await Promise.all(this.readers.items.map(readJournals));
    return shards.every(([now, next], to) =>
      [now.checkpoint.received, now.checkpoint.forgiven, next?.applied].some(
        (received?: Record<number, number>) => (received?.[this.shard] ?? 0) >= sent[to],
      ),
    );
  }

  async #replay(progress: UserProgress, shards: readonly UserProgress[]): Promise<RebuildOrder[]> {
    const { generation, horizon, reached } = progress.rebuild;
    await this.#enqueue([...this.#named.splice(0), ...(await this.#walk(progress))], horizon);
    if (!this.#walked(progress)) return [];
    const slowest = Math.min(
      ...shards.map(({ rebuild }) => {
        if (rebuild.generation < generation) return DAWN;
        return rebuild.phase === "replaying" ? rebuild.reached : horizon;
      }),
    );
    if (this.#queue.length === 0 && reached >= horizon) {
      return slowest >= horizon ? [this.#order(progress, { step: "close" })] : [];
    }
    // No shard gets more than a step ahead of the others.
    if (Math.min(this.#before, reached) > slowest) return [];
    this.#before = reached;
    return [this.#order(progress, await this.#takeEarliest(progress))];
  }

  async #takeEarliest({ counts, rebuild }: UserProgress): Promise<Replay> {
    const queue = this.#queue;
    const times = new Map<number, number>();
    while (times.size < USERS_PER_STEP && queue.length > 0) {
      const time = queue.peekValue() as number;
      times.set(queue.pop() as number, time);
    }
    const pages = new Set([...times.keys()].map((place) => Math.floor(place / ROLL_PAGE)));
    this.#named = (await readRoll(this.#read, EVERYONE, [...pages])).filter(({ place }) => times.has(place));
    const users = this.#named.map(({ userId, place }): [string, number] => [userId, times.get(place) as number]);
    const { least, most, share } = EVENTS_PER_STEP;
    return {
      step: "replay",
      users: users.sort((a, b) => a[1] - b[1]),
      until: queue.peekValue() ?? rebuild.horizon,
      most: Math.max(least, Math.min(Math.floor(share * counts.applied), most)),
    };
  }

  async #enqueue(listed: readonly Listed[], horizon: number): Promise<void> {
    const users = await withHeads(this.#read, listed);
    const bookmarks = await readBookmarks(
      this.#read,
      users.map(({ head }) => head.serial),
    );
    const paged = users.filter(({ head }, k) => !bookmarks[k] && fullPages(head) > 0);
    const fields = paged.map(({ head }) => pageField(head.serial, 0));
    const firstPages = (await this.#read(HISTORY, fields)).reverse();
    for (const [k, { place, head }] of users.entries()) {
      const page = bookmarks[k] ? undefined : fullPages(head) > 0 ? firstPages.pop() : head.openPage;
      const time = page?.length ? turnOf(readInteraction(pageReader(page))) : bookmarks[k]?.time;
      if (time !== undefined && time <= horizon) this.#queue.push(place, time);
    }
  }

  /** Users who come after the walk has begun are new from the start, so one walk finds all who are left. */
  async #renew(progress: UserProgress): Promise<RebuildOrder[]> {
    const { generation } = progress.rebuild;
    const listed =
      this.#named.length > USERS_PER_STEP ? this.#named : [...this.#named, ...(await this.#walk(progress))];
    const left = (await withHeads(this.#read, listed)).filter(({ head }) => head.generation < generation);
    this.#named = left;
    if (left.length === 0 && this.#walked(progress)) return [this.#order(progress, { step: "finish" })];
    const orders: RebuildOrder[] = [];
    for (let k = 0, events = 0; k < left.length && events < RENEWED_EVENTS; events += left[k++].head.events) {
      orders.push({ kind: "renew", userId: left[k].userId, generation });
    }
    return orders;
  }

  #walked({ directory }: UserProgress): boolean {
    return this.#page >= rollPages(directory, EVERYONE);
  }

  async #walk(progress: UserProgress): Promise<Listed[]> {
    const length = Math.min(PAGES_PER_STEP, rollPages(progress.directory, EVERYONE) - this.#page);
    return readRoll(
      this.#read,
      EVERYONE,
      Array.from({ length }, () => this.#page++),
    );
  }

  #order({ rebuild }: UserProgress, step: Step): RebuildOrder {
    return { kind: "rebuild", shard: this.shard, generation: rebuild.generation, ...step };
  }
}
