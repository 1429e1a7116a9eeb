import { fromJsonBytes, type ReadFields } from "../storage.ts";
import type { Draft } from "./draft.ts";
import { type Head, readOwnHead } from "./head.ts";
import { HEADS } from "./layout.ts";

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

/** A change to one place of a roll, which is known only once the changes before it are made. */
interface Change {
  roll: string;
  place(): number;
  /** Gives the new entry. `held` is undefined at the end of the roll. */
  make(place: number, held: Entry | undefined): Entry;
}

/** Keeps one shard's rolls. A change that needs a read waits for `save`, and so do all after it. */
export class Directory {
  readonly #waiting: Change[] = [];
  /** By field: the pages that this batch has changed, and the last page of each roll. */
  readonly #pages = new Map<string, Entry[]>();
  readonly #changed = new Set<string>();

  constructor(
    private readonly draft: Draft,
    private readonly progress: DirectoryProgress,
  ) {}

  /** Every user has their number. */
  get settled(): boolean {
    return this.#waiting.length === 0;
  }

  enter(user: Member): void {
    const { progress } = this;
    this.#change({
      roll: EVERYONE,
      place: () => (progress.vacant === NONE ? this.#length(EVERYONE) : progress.vacant),
      make: (place, held) => {
        user.number = place;
        progress.vacant = (held as number | undefined) ?? NONE;
        return user.userId;
      },
    });
  }

  leave(user: Member): void {
    const { progress } = this;
    this.#change({
      roll: EVERYONE,
      place: () => user.number,
      make: (place) => {
        const next = progress.vacant;
        progress.vacant = place;
        return next;
      },
    });
  }

  enrol(roll: string, user: Member): void {
    this.#change({ roll, place: () => this.#length(roll), make: () => [user.number, user.serial] });
  }

  async save(): Promise<void> {
    for (const change of this.#waiting.splice(0)) {
      if (this.#make(change)) continue;
      const page = pageOf(change.place());
      this.#pages.set(fieldOf(change.roll, page), (await readPages(this.draft.read, change.roll, [page]))[0]);
      this.#make(change);
    }
    for (const field of this.#changed) this.draft.setJson(ROLLS, field, this.#pages.get(field) as Entry[]);
    this.#changed.clear();
    const last = Object.entries(this.progress.lengths).map(([roll, length]) => fieldOf(roll, pageOf(length)));
    for (const field of this.#pages.keys()) if (!last.includes(field)) this.#pages.delete(field);
  }

  #length(roll: string): number {
    return this.progress.lengths[roll] ?? 0;
  }

  #change(change: Change): void {
    if (!this.settled || !this.#make(change)) this.#waiting.push(change);
  }

  /** False if the page has to be read first. */
  #make({ roll, place: placeOf, make }: Change): boolean {
    const place = placeOf();
    const field = fieldOf(roll, pageOf(place));
    const appends = place === this.#length(roll);
    if (appends && place % ROLL_PAGE === 0) this.#pages.set(field, []);
    const page = this.#pages.get(field);
    if (!page) return false;
    page[place % ROLL_PAGE] = make(place, page[place % ROLL_PAGE]);
    this.#changed.add(field);
    if (appends) this.progress.lengths[roll] = place + 1;
    return true;
  }
}
