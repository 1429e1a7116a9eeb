import { LIMITS, type User } from "@eddy/contracts";
import { type AudienceStrategy, keyOf, Prospects, type Taste } from "@eddy/models";
import type { Learner } from "../learner.ts";
import type { ReadFields } from "../storage.ts";
import { levelOf, rollOfLevel, rollPages } from "../user/directory.ts";
import { pageFields, SEEN, SEEN_PAGE } from "../user/layout.ts";
import { pageReader } from "../user/pages.ts";
import { readUserProgress } from "../user/progress.ts";
import { type Member, readWindow, WINDOW_PAGES, WINDOW_SLOTS, type Window } from "./audience-window.ts";

/** `pages` is 0 until the level's first window is opened. `done` has a bit for each slot that has had its turn. */
export interface AudienceCursor extends Window {
  done: Uint8Array;
}

export interface AudienceRequest {
  itemId: string;
  n: number;
  strategy: AudienceStrategy;
  /** Sees a user with no profile as a record of just their id. */
  filter?: { test(user: User): boolean };
  cursor?: AudienceCursor;
}

export const AUDIENCE_DONE_BYTES = WINDOW_SLOTS / 8;
export const TOP_LEVEL = levelOf(LIMITS.itemsPerUser);
/** One request reads about this many heads and pages of seen items at most. */
const BUDGET = 4 * WINDOW_SLOTS;

/** Finds whom to show an item to: the best of one window of the directory, and then of the next. */
export class Audience {
  readonly #prospects: Prospects;

  constructor(
    private readonly learner: Learner,
    private readonly shards: readonly ReadFields[],
  ) {
    this.#prospects = learner.space.use(Prospects);
  }

  get strategies(): AudienceStrategy[] {
    return Object.keys(this.#prospects.strategies) as AudienceStrategy[];
  }

  async page(
    request: AudienceRequest,
    random: () => number,
  ): Promise<{ users: { userId: string; score: number }[]; cursor: AudienceCursor | undefined }> {
    const { n, strategy, filter } = request;
    const itemKey = keyOf(request.itemId);
    // Going down the levels meets nobody twice, since a user's level only rises.
    const byLevel = strategy === "max-expectation";
    const seed = Math.floor(random() * 2 ** 31);
    const fresh = {
      seed,
      level: byLevel ? TOP_LEVEL : 0,
      pages: 0,
      number: 0,
      done: new Uint8Array(AUDIENCE_DONE_BYTES),
    };
    const cursor = structuredClone(request.cursor ?? fresh);
    const { done } = cursor;
    const directories = (await Promise.all(this.shards.map(readUserProgress))).map(({ directory }) => directory);
    const users: { userId: string; score: number }[] = [];

    for (let left = BUDGET; cursor.level >= 0 && users.length < n && left > 0;) {
      cursor.pages ||= Math.max(...directories.map((directory) => rollPages(directory, rollOfLevel(cursor.level))));
      const pagesLeft = cursor.pages * this.shards.length - cursor.number * WINDOW_PAGES;
      const members = pagesLeft > 0 ? await readWindow(this.shards, cursor, byLevel) : [];
      left -= Math.max(0, Math.min(1, pagesLeft / WINDOW_PAGES)) * WINDOW_SLOTS;
      const isWaiting = ({ slot }: Member): boolean => !(done[slot >> 3] & (1 << (slot & 7)));
      let waiting = members.filter(
        (member) =>
          isWaiting(member) &&
          !this.#metLately(member, itemKey) &&
          (filter?.test(member.profile ?? { userId: member.userId }) ?? true),
      );
      while (waiting.length > 0 && users.length < n) {
        const turns: { member: Member; score: number }[] = [];
        for (const [place, score] of this.#choose(waiting, n - users.length, request, random)) {
          const member = waiting[place];
          if (left <= -WINDOW_SLOTS) break;
          left -= Math.floor(member.head.seen / SEEN_PAGE);
          done[member.slot >> 3] |= 1 << (member.slot & 7);
          turns.push({ member, score });
        }
        if (turns.length === 0) break;
        const met = await Promise.all(turns.map(({ member }) => metEarlier(member, itemKey)));
        users.push(...turns.filter((_, k) => !met[k]).map(({ member, score }) => ({ userId: member.userId, score })));
        waiting = waiting.filter(isWaiting);
      }
      if (waiting.length > 0) break;
      done.fill(0);
      if (pagesLeft > WINDOW_PAGES) cursor.number++;
      else Object.assign(cursor, { level: cursor.level - 1, pages: 0, number: 0 });
    }
    return { users, cursor: cursor.level >= 0 ? cursor : undefined };
  }

  #choose(
    members: readonly Member[],
    count: number,
    { itemId, strategy }: AudienceRequest,
    random: () => number,
  ): [number, number][] {
    const { learner } = this;
    const prospects = members.map(({ head, profile }) => ({
      seen: head.seen,
      profile,
      taste: (): Taste => learner.tasteOf(head, 0),
    }));
    return this.#prospects.strategies[strategy](prospects, count, learner.space.index.find(keyOf(itemId)), random);
  }

  /** Of a user at the limit on items, it is not known what else they have met. */
  #metLately({ head }: Member, itemKey: number): boolean {
    for (let k = 0; k < head.seenLately; k++) if (head.seenKey(k) === itemKey) return true;
    return head.seen >= LIMITS.itemsPerUser;
  }
}

function holdsKey(keys: Buffer | undefined, itemKey: number): boolean {
  for (const input = pageReader(keys); input.more;) if (input.f64() === itemKey) return true;
  return false;
}

async function metEarlier({ read, head: { serial, seen } }: Member, itemKey: number): Promise<boolean> {
  if (seen < SEEN_PAGE) return false;
  const pages = await read(SEEN, pageFields(serial, 0, Math.floor(seen / SEEN_PAGE)));
  return pages.some((page) => holdsKey(page, itemKey));
}
