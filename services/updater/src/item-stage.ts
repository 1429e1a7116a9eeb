import { randomUUID } from "node:crypto";
import {
  GLOBAL_SHARD,
  ItemShard,
  itemShardName,
  type Ownership,
  Rehearsal,
  type Replica,
  userShardName,
  type Write,
} from "@eddy/engine";
import { type Message, type Reader, readerOf, type ServiceContext } from "@eddy/runtime";
import { OwnedShard, valuesOf } from "./owned-shard.ts";
import { reportRefusedPatches } from "./refused-patches.ts";
import { SpareTime } from "./spare-time.ts";

/** What one shard may write to keep replicas fresh, and about as much again for checkpoints. */
const BYTES_PER_MS = 1000;
const CHECKPOINT_MS = { least: 500, most: 30_000 };
/** After a silence this long, there is nothing to gain by holding rows back. */
const QUIET_MS = 250;
/** The longest that deltas may have to wait for rehearsal, while they are arriving and after a silence. */
const REHEARSAL_MS = { busy: 5, quiet: 50 };

/** Runs one item shard: applies its deltas, publishes changed rows often, and checkpoints when that is cheap or awaited. */
export class ItemStage implements Reader {
  readonly start: number;
  done: number;
  readonly #items: ItemShard;
  /** Only in the shard that rehearses. */
  readonly #spareTime: SpareTime | undefined;
  /** Rehearsal has changed rows since the last checkpoint. */
  #rehearsed = false;
  #readAt = 0;
  #publishedAt = performance.now();
  #checkpointDue = 0;

  static async open(context: ServiceContext, shard: number, replica: Replica): Promise<ItemStage> {
    const { store, logger } = context;
    const owned = new OwnedShard(await store.acquire(itemShardName(shard)));
    const ownership = await replica.own(shard, owned.read, randomUUID());
    const stage = new ItemStage(context, owned, ownership, shard, replica);
    await stage.#commitEach(ownership.publisher.begin()).catch((error: unknown) => {
      ownership.release();
      throw error;
    });
    logger.info(`owns item shard ${shard} from offset ${stage.start}`);
    return stage;
  }

  private constructor(
    private readonly context: ServiceContext,
    private readonly owned: OwnedShard,
    private readonly ownership: Ownership,
    private readonly shard: number,
    private readonly replica: Replica,
  ) {
    const { store, shards, logger } = context;
    const { checkpoint } = ownership.publisher.progress;
    this.#items = new ItemShard(shard, replica.learner, checkpoint);
    this.start = this.done = checkpoint.offset;
    if (shard !== GLOBAL_SHARD) return;
    const readers = Array.from({ length: shards }, (_, from) => readerOf(store, userShardName(from)));
    this.#spareTime = new SpareTime(new Rehearsal(replica.learner, readers, this.#items.position), logger);
  }

  async read(messages: readonly Message[], next: number): Promise<void> {
    const awaited = this.#items.process(valuesOf(messages), next);
    const refused = this.#items.refused.splice(0);
    if (refused.length > 0) await reportRefusedPatches(this.context, this.shard, next - 1, refused);
    this.#readAt = performance.now();
    if (awaited) await this.#checkpoint();
  }

  async tick(): Promise<void> {
    await this.#rehearse();
    const now = performance.now();
    if (this.#rehearsed && now >= this.#checkpointDue) return this.#checkpoint();
    if (!this.#unsaved) return this.owned.checkIfIdle();
    if (now >= this.#checkpointDue || now - this.#readAt >= QUIET_MS) return this.#checkpoint();
    const budget = Math.min(now - this.#publishedAt, 1000) * BYTES_PER_MS;
    this.#publishedAt = now;
    await this.#commitEach(this.ownership.publisher.publish(budget));
  }

  async close(graceful: boolean): Promise<void> {
    try {
      if (graceful && (this.#unsaved || this.#rehearsed)) await this.#checkpoint();
    } finally {
      this.ownership.release();
    }
  }

  get #unsaved(): boolean {
    return this.#items.position.offset > this.done;
  }

  async #rehearse(): Promise<void> {
    if (!this.#spareTime || !this.replica.loaded) return;
    const quiet = performance.now() - this.#readAt >= QUIET_MS;
    if (await this.#spareTime.use(quiet ? REHEARSAL_MS.quiet : REHEARSAL_MS.busy)) this.#rehearsed = true;
  }

  async #checkpoint(): Promise<void> {
    const { publisher } = this.ownership;
    const before = publisher.written;
    await this.#commitEach(publisher.checkpoint(this.#items.position));
    this.done = this.#items.position.offset;
    this.#rehearsed = false;
    this.ownership.show(this.done);
    const pause = (publisher.written - before) / BYTES_PER_MS;
    this.#checkpointDue = performance.now() + Math.max(CHECKPOINT_MS.least, Math.min(pause, CHECKPOINT_MS.most));
  }

  async #commitEach(steps: Iterable<Write[]>): Promise<void> {
    for (const writes of steps) await this.owned.commit(writes);
  }
}
