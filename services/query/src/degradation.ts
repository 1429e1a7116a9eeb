import { setTimeout as sleep } from "node:timers/promises";
import { itemShardName, readJournalProgress, readUserProgress, userShardName } from "@eddy/engine";
import { readerOf, readNote, type ServiceContext, untilBeat } from "@eddy/runtime";
import { Counter } from "prom-client";

const LOOK_MS = 2000;
const WIPED = "Redis was wiped, and lists are degraded until it is filled again. See docs/faults.md";

/** A shard, and the partition that feeds it. */
interface Watched {
  topic: string;
  shard: number;
  offset(): Promise<number>;
  /** Set while nothing has ever been read, which spares the log a question at each look. */
  unread?: boolean;
}

/** Notices a store that answers, but has lost what it held. It needs no updater to be running. */
export class Degradation {
  /** Set from a wipe until every shard is back where it was, or the loss is accepted. */
  wiped: string | undefined;
  readonly lists: Counter;
  readonly #watched: Watched[];

  constructor(private readonly context: ServiceContext) {
    const { store, topics, shards, registry } = context;
    this.lists = new Counter({
      name: "eddy_degraded_lists_total",
      help: "Lists that were made while the store was out of reach or wiped.",
      registers: [registry],
    });
    this.#watched = Array.from({ length: shards }, (_, shard) => {
      const [users, items] = [userShardName(shard), itemShardName(shard)].map((name) => readerOf(store, name));
      return [
        { topic: topics.interactions, shard, offset: async () => (await readUserProgress(users)).offset },
        { topic: topics.deltas, shard, offset: async () => (await readJournalProgress(items)).checkpoint.offset },
      ];
    }).flat();
  }

  async watch(stopping: AbortSignal): Promise<void> {
    while (!stopping.aborted) {
      // An outage has its own notice, and changes nothing that is known of a wipe.
      await this.#look().catch(() => {});
      await sleep(untilBeat(LOOK_MS), undefined, { ref: false });
    }
  }

  async #look(): Promise<void> {
    const wiped = (await Promise.all(this.#watched.map((each) => this.#isWiped(each)))).includes(true);
    if (wiped && !this.wiped) this.context.logger.error(WIPED);
    this.wiped = wiped ? WIPED : undefined;
  }

  async #isWiped(watched: Watched): Promise<boolean> {
    const { log, store } = this.context;
    const { topic, shard } = watched;
    const [offset, { refill = 0, accepted }] = await Promise.all([watched.offset(), readNote(store, topic, shard)]);
    if (offset > 0 || refill > 0) {
      watched.unread = false;
      return offset < refill;
    }
    if (accepted || watched.unread) return false;
    watched.unread = (await log.progress(topic))[shard] === 0;
    // A shard commits before its group hears of it, so this cannot be a first batch that came in between.
    return !watched.unread && (await watched.offset()) === 0;
  }
}
