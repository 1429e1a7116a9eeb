import { randomUUID } from "node:crypto";
import type { Expiry } from "@eddy/contracts";
import { CommandPacker, IdleSearch, PASSING_SOURCE, userShardName } from "@eddy/engine";
import { appendByPartition, readerOf, type ServiceContext } from "@eddy/runtime";

const DAY_MS = 86_400_000;
/** Walks are a tenth of the idle time apart, within these bounds. */
const PAUSE_MS = { least: 1000, most: 3_600_000 };

/** Writes to one user shard's log which of its users have been idle for too long. */
export class Expirer {
  readonly #search: IdleSearch;
  readonly #packer: CommandPacker;
  readonly #idleMs: number;
  #sequence = 0;
  /** The offset past the last notices. */
  #sent = 0;
  #due = 0;

  constructor(
    private readonly context: ServiceContext,
    private readonly shard: number,
    { prefix, idleDays }: Expiry,
  ) {
    this.#search = new IdleSearch(readerOf(context.store, userShardName(shard)), prefix);
    this.#packer = new CommandPacker(context.shards, `${PASSING_SOURCE}${randomUUID()}`, {});
    this.#idleMs = idleDays * DAY_MS;
  }

  /** Takes one step, once the shard has read up to the notices of the last. */
  async tick(offset: number): Promise<void> {
    const now = Date.now();
    if (now < this.#due || offset < this.#sent) return;
    const { notices, more } = await this.#search.step(Math.floor((now - this.#idleMs) / 1000));
    if (!more) this.#due = now + Math.max(PAUSE_MS.least, Math.min(this.#idleMs / 10, PAUSE_MS.most));
    for (const notice of notices) this.#packer.add(this.#sequence++, now, notice);
    const { log, topics } = this.context;
    this.#sent = (await appendByPartition(log, topics.interactions, this.#packer.take()))[this.shard];
  }
}
