import { fromJsonBytes, type ReadFields } from "../storage.ts";
import type { Draft } from "./draft.ts";
import { HEADS, type Head, readOwnHead } from "./layout.ts";

/** By roll and page: up to `ROLL_PAGE` entries, as JSON. A roll is a list that only grows. */
const ROLLS = "rolls";
export const ROLL_PAGE = 64;

/**
 * The roll of all users. A user keeps one place in it, their number, so a walk meets each lasting user exactly once. A
 * place holds an id, or if it is vacant the number of the next vacant one. New users fill those first.
 */
export const EVERYONE = "all";
/** Other rolls hold a number and a serial, which lead nowhere once the user is gone. */
export const RATERS = "raters";
type Entry = string | number | [number: number, serial: number];

/** Level 0 is for those who have met fewer than 8 items, and each further one for twice as many. */
export function levelOf(seen: number): number {
  return Math.max(0, 29 - Math.clz32(seen));
}

/** The roll of those who have reached a level, though they may have passed it since. */
export function rollOfLevel(level: number): string {
  return level === 0 ? EVERYONE : `level-${level}`;
}

const NONE = -1;

export interface DirectoryProgress {
  /** By roll. */
  lengths: Record<string, number>;
  vacant: number;
}

export function emptyDirectory(): DirectoryProgress {
  return { lengths: {}, vacant: NONE };
}

export function rollPages({ lengths }: DirectoryProgress, roll: string): number {
  return Math.ceil((lengths[roll] ?? 0) / ROLL_PAGE);
}

interface Member {
  userId: string;
  serial: number;
  number: number;
}

const pageOf = (place: number): number => Math.floor(place / ROLL_PAGE);
const fieldOf = (roll: string, page: number): string => `${roll}:${page}`;

async function readPages(read: ReadFields, roll: string, pages: readonly number[]): Promise<Entry[][]> {
  const fields = pages.map((page) => fieldOf(roll, page));
  return (await read(ROLLS, fields)).map((bytes) => fromJsonBytes<Entry[]>(bytes) ?? []);
}

export interface Listed {
  place: number;
  userId: string;
  /** Outside `EVERYONE`: the entry is stale unless the user's head has this serial. */
  serial?: number;
}

/** The users on some pages of a roll, in at most two reads. */
export async function readRoll(read: ReadFields, roll: string, pages: readonly number[]): Promise<Listed[]> {
  const entries = (await readPages(read, roll, pages)).flatMap((page, k) =>
    page.map((entry, at) => ({ entry, place: pages[k] * ROLL_PAGE + at })),
  );
  const named = [...new Set(entries.flatMap(({ entry }) => (Array.isArray(entry) ? [pageOf(entry[0])] : [])))];
  const everyone = new Map((await readPages(read, EVERYONE, named)).map((page, k) => [named[k], page]));
  return entries.flatMap(({ entry, place }): Listed[] => {
    const [userId, serial] = Array.isArray(entry)
      ? [everyone.get(pageOf(entry[0]))?.[entry[0] % ROLL_PAGE], entry[1]]
      : [entry];
    return typeof userId === "string" ? [{ place, userId, serial }] : [];
  });
}

export type ListedHead = Listed & { head: Head };

/** Leaves out those who have gone, or become an alias, since they were listed. */
export async function withHeads(read: ReadFields, listed: readonly Listed[]): Promise<ListedHead[]> {
  const userIds = listed.map(({ userId }) => userId);
  return (await read(HEADS, userIds)).flatMap((bytes, k) => {
    const head = readOwnHead(bytes);
    return head ? [{ ...listed[k], head }] : [];
  });
}

/** Keeps one shard's rolls. Changes may need a read, so they wait for `save`, which makes them in order. */
export class Directory {
  readonly #changes: (() => Promise<void>)[] = [];
  /** By field: the pages that this batch has changed, and the last page of each roll. */
  readonly #pages = new Map<string, Entry[]>();
  readonly #changed = new Set<string>();

  constructor(
    private readonly draft: Draft,
    private readonly progress: DirectoryProgress,
  ) {}

  /** Sets the user's number, by the time that `save` is over. */
  enter(user: Member): void {
    this.#changes.push(async () => {
      const { progress } = this;
      if (progress.vacant === NONE) user.number = await this.#append(EVERYONE, user.userId);
      else {
        user.number = progress.vacant;
        progress.vacant = (await this.#swap(EVERYONE, user.number, user.userId)) as number;
      }
    });
  }

  leave(user: Member): void {
    this.#changes.push(async () => {
      await this.#swap(EVERYONE, user.number, this.progress.vacant);
      this.progress.vacant = user.number;
    });
  }

  enrol(roll: string, user: Member): void {
    this.#changes.push(async () => void (await this.#append(roll, [user.number, user.serial])));
  }

  async save(): Promise<void> {
    for (const change of this.#changes.splice(0)) await change();
    for (const field of this.#changed) this.draft.setJson(ROLLS, field, this.#pages.get(field) as Entry[]);
    this.#changed.clear();
    const last = Object.entries(this.progress.lengths).map(([roll, length]) => fieldOf(roll, pageOf(length)));
    for (const field of this.#pages.keys()) if (!last.includes(field)) this.#pages.delete(field);
  }

  async #append(roll: string, entry: Entry): Promise<number> {
    const place = this.progress.lengths[roll] ?? 0;
    if (place % ROLL_PAGE === 0) this.#pages.set(fieldOf(roll, pageOf(place)), []);
    await this.#swap(roll, place, entry);
    this.progress.lengths[roll] = place + 1;
    return place;
  }

  async #swap(roll: string, place: number, entry: Entry): Promise<Entry | undefined> {
    const field = fieldOf(roll, pageOf(place));
    const page = this.#pages.get(field) ?? (await readPages(this.draft.read, roll, [pageOf(place)]))[0];
    this.#pages.set(field, page);
    this.#changed.add(field);
    const held = page[place % ROLL_PAGE];
    page[place % ROLL_PAGE] = entry;
    return held;
  }
}
