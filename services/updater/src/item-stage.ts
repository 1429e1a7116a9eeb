import { randomUUID } from "node:crypto";
import {
  type Generations,
  GLOBAL_SHARD,
  ItemOwner,
  itemShardName,
  type Learner,
  type Readers,
  Rehearsal,
  readersOf,
} from "@eddy/engine";
import { Arrivals, type Message, type Reader, readerOf, type ServiceContext } from "@eddy/runtime";
import { QUIET_MS } from "./activity.ts";
import { Approach, type Shared } from "./approach.ts";
import { OwnedShard, valuesOf } from "./owned-shard.ts";
import { reportRefusedPatches } from "./refused-patches.ts";
import { SpareTime } from "./spare-time.ts";

/** What one shard may write to keep replicas fresh, and about what it writes for checkpoints. */
const BYTES_PER_MS = { fresh: 400, checkpoints: 200 };
/** A deleted user leaves the journal only with a checkpoint, which then comes sooner. */
const CHECKPOINT_MS = { least: 500, most: 60_000, purging: 30_000 };
/** Pauses are shorter by up to this share, so that shards do not keep their checkpoints at the same moment. */
const JITTER = 0.4;
/** The longest that deltas may have to wait for rehearsal, while they are arriving and after a silence. */
const REHEARSAL_MS = { busy: 5, quiet: 50 };

/** Runs one item shard: applies its deltas, publishes changed rows often, and checkpoints when that is cheap or awaited. */
export class ItemStage implements Reader {
  readonly start: number;
  done: number;
  readonly #readers: Readers;
  /** Only in the shard that rehearses, and for one generation. */
  #spareTime: { learner: Learner; time: SpareTime } | undefined;
  /** Rehearsal has changed rows since the last checkpoint. */
  #rehearsed = false;
  #readAt = 0;
  #publishedAt = performance.now();
  #checkpointedAt = 0;
  #pause = 0;
  #approach: Approach;

  static async open(context: ServiceContext, shard: number, replica: Generations, shared: Shared): Promise<ItemStage> {
    const { store, logger } = context;
    const arrivals = new Arrivals();
    const owned = new OwnedShard(await store.acquire(itemShardName(shard)), () => arrivals.take());
    const items = await ItemOwner.open(shard, replica, owned, randomUUID());
    const stage = new ItemStage(context, owned, items, shard, replica, arrivals, shared);
    logger.info(`owns item shard ${shard} from offset ${stage.start}`);
    return stage;
  }

  private constructor(
    private readonly context: ServiceContext,
    private readonly owned: OwnedShard,
    private readonly items: ItemOwner,
    private readonly shard: number,
    private readonly replica: Generations,
    private readonly arrivals: Arrivals,
    private readonly shared: Shared,
  ) {
    this.start = this.done = items.saved;
    this.#approach = new Approach(items, shared);
    this.#readers = readersOf(context.shards, (name) => readerOf(context.store, name));
  }

  async read(messages: readonly Message[], next: number): Promise<void> {
    const awaited = await this.shared.activity.during(() => this.items.process(valuesOf(messages), next));
    this.arrivals.note(messages, next);
    const refused = this.items.refused.splice(0);
    if (refused.length > 0) await reportRefusedPatches(this.context, this.shard, next - 1, refused);
    this.#readAt = performance.now();
    if (awaited) await this.#checkpoint();
  }

  async tick(): Promise<boolean> {
    if (await this.items.swapIfDue(this.#readers.items)) this.#renewApproach();
    this.done = this.items.saved;
    await this.#rehearse();
    await this.#save();
    return this.#unsaved || this.#rehearsed || this.#spareTime?.time.owed === true || this.items.rebuilding;
  }

  async close(graceful: boolean): Promise<void> {
    try {
      if (graceful && (this.#unsaved || this.#rehearsed)) await this.#checkpoint();
    } finally {
      this.#approach.end();
      this.items.release();
    }
  }

  async #save(): Promise<void> {
    const now = performance.now();
    if (!this.#unsaved) {
      return this.#rehearsed && now >= this.#checkpointDue ? this.#checkpoint() : this.owned.checkIfIdle();
    }
    if (now - this.#readAt >= QUIET_MS && this.#approach.mayRush()) return this.#checkpoint();
    const budget = Math.min(now - this.#publishedAt, 1000) * BYTES_PER_MS.fresh;
    this.#publishedAt = now;
    await this.items.publish(budget);
    if (now >= this.#checkpointDue && this.#approach.mayStart() && (await this.#approach.step()))
      await this.#checkpoint();
  }

  get #unsaved(): boolean {
    return this.items.position.offset > this.done;
  }

  get #checkpointDue(): number {
    return this.#checkpointedAt + Math.min(this.#pause, CHECKPOINT_MS[this.items.position.purge ? "purging" : "most"]);
  }

  async #rehearse(): Promise<void> {
    const { learner, position } = this.items;
    if (this.#spareTime?.learner !== learner) this.#spareTime = undefined;
    if (this.shard !== GLOBAL_SHARD || !this.replica.loaded) return;
    this.#spareTime ??= {
      learner,
      time: new SpareTime(new Rehearsal(learner, this.#readers.users, position), this.context.logger),
    };
    const quiet = performance.now() - this.#readAt >= QUIET_MS;
    if (await this.#spareTime.time.use(quiet ? REHEARSAL_MS.quiet : REHEARSAL_MS.busy)) this.#rehearsed = true;
  }

  #renewApproach(): void {
    this.#approach.end();
    this.#approach = new Approach(this.items, this.shared);
  }

  async #checkpoint(): Promise<void> {
    const pause = (await this.items.checkpoint()) / BYTES_PER_MS.checkpoints;
    this.done = this.items.saved;
    this.#renewApproach();
    this.#rehearsed = false;
    this.#checkpointedAt = performance.now();
    this.#pause = Math.max(CHECKPOINT_MS.least, Math.min(pause, CHECKPOINT_MS.most) * (1 - JITTER * Math.random()));
  }
}
