import { DAY_MS, type Expiry } from "@eddy/contracts";
import { IdleSearch, userShardName } from "@eddy/engine";
import { readerOf, type ServiceContext } from "@eddy/runtime";
import { Proposer } from "./proposer.ts";

/** Walks are a tenth of the idle time apart, within these bounds. */
const PAUSE_MS = { least: 1000, most: 3_600_000 };

/** Writes to one user shard's log which of its users have been idle for too long. */
export class Expirer {
  readonly #search: IdleSearch;
  readonly #proposer: Proposer;
  readonly #idleMs: number;
  #due = 0;

  constructor(context: ServiceContext, shard: number, { prefix, idleDays }: Expiry) {
    this.#search = new IdleSearch(readerOf(context.store, userShardName(shard)), prefix);
    this.#proposer = new Proposer(context, shard);
    this.#idleMs = idleDays * DAY_MS;
  }

  /** Takes one step, once the shard has read up to the notices of the last. True while a walk is under way. */
  async tick(offset: number): Promise<boolean> {
    const now = Date.now();
    if (now < this.#due || offset < this.#proposer.sent) return false;
    const { notices, more } = await this.#search.step(Math.floor((now - this.#idleMs) / 1000));
    if (!more) this.#due = now + Math.max(PAUSE_MS.least, Math.min(this.#idleMs / 10, PAUSE_MS.most));
    await this.#proposer.propose(notices);
    return more;
  }
}
