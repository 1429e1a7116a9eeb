import type { ReadFields } from "../storage.ts";
import type { Notice } from "../wire/commands.ts";
import { EVERYONE, readRoll, rollPages, withHeads } from "./directory.ts";
import { readUserProgress } from "./progress.ts";

const PAGES_PER_STEP = 8;

/**
 * Walks one shard's directory in search of idle users. It only proposes: its notices go through the log, and the shard
 * judges them there. So a replay removes the same users, whatever its clock and config say.
 */
export class IdleSearch {
  #page = 0;

  constructor(
    private readonly read: ReadFields,
    private readonly prefix: string,
  ) {}

  /** Looks for those with no write since `before`, in Unix seconds. `more` is false once a walk is over. */
  async step(before: number): Promise<{ notices: Notice[]; more: boolean }> {
    const { read } = this;
    const end = rollPages((await readUserProgress(read)).directory, EVERYONE);
    const pages = Array.from({ length: PAGES_PER_STEP }, (_, k) => this.#page + k);
    const more = this.#page + PAGES_PER_STEP < end;
    this.#page = more ? this.#page + PAGES_PER_STEP : 0;
    const listed = (await readRoll(read, EVERYONE, pages)).filter(({ userId }) => userId.startsWith(this.prefix));
    const idle = (await withHeads(read, listed)).filter(({ head }) => head.active < before);
    return { notices: idle.map(({ userId }) => ({ kind: "expire", userId, before })), more };
  }
}
