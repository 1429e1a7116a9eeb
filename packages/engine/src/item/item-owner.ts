import type { Item } from "@eddy/contracts";
import type { Learner } from "../learner.ts";
import { carryOver } from "../rebuild/carry-over.ts";
import type { ReadFields, Write } from "../storage.ts";
import { canServe, type Generations } from "./generations.ts";
import { ItemShard } from "./item-shard.ts";
import { type Checkpoint, isTaught, readJournals } from "./journal.ts";
import type { Ownership } from "./replica.ts";

/** The right to write one item shard. */
export interface Tenure {
  read: ReadFields;
  commit(writes: readonly Write[]): Promise<void>;
}

interface Owned extends Ownership {
  learner: Learner;
  generation: number;
}

/** One item shard's rows and journals: of the current generation, and during a rebuild of the next. */
export class ItemOwner {
  #now!: Owned;
  #next: Owned | undefined;
  #items!: ItemShard;
  #checkpointBytes = 0;

  /** `epoch` must be random. */
  static async open(shard: number, models: Generations, tenure: Tenure, epoch: string): Promise<ItemOwner> {
    const owner = new ItemOwner(shard, models, tenure, epoch);
    await owner.#open().catch((error: unknown) => {
      owner.release();
      throw error;
    });
    return owner;
  }

  private constructor(
    private readonly shard: number,
    private readonly models: Generations,
    private readonly tenure: Tenure,
    private readonly epoch: string,
  ) {}

  /** Of the current generation. */
  get learner(): Learner {
    return this.#now.learner;
  }

  /** Where the rows in memory stand. */
  get position(): Checkpoint {
    return this.#items.position;
  }

  get rebuilding(): boolean {
    return this.#next !== undefined;
  }

  get refused(): Item[] {
    return this.#items.refused;
  }

  /** About how many bytes a checkpoint would have to write. */
  get unpublished(): number {
    return this.#all.reduce((sum, { publisher }) => sum + publisher.unpublished, 0);
  }

  /** The offset of the last checkpoint. */
  get saved(): number {
    return this.#now.publisher.progress.checkpoint.offset;
  }

  /** True if a checkpoint is awaited. If any method rejects, the shard must be opened again. */
  async process(messages: readonly Buffer[], next: number): Promise<boolean> {
    const wasTaught = this.#taught;
    let awaited = this.#items.process(messages, next);
    while (this.#items.wanted !== undefined) {
      await this.#begin(this.#items.wanted);
      // Deltas are numbered, so none counts twice.
      this.#items.process(messages, next);
      awaited = true;
    }
    return awaited || (this.#taught && !wasTaught);
  }

  /** Publishes the rows that have changed the most for their size, in about `budget` bytes for each generation. */
  async publish(budget: number): Promise<void> {
    await this.#commitEach(this.#now.publisher.publish(budget));
    if (!this.#next) return;
    this.#next.publisher.progress.applied = { ...this.position.received };
    await this.#commitEach(this.#next.publisher.publish(budget));
  }

  /** Does about `budget` bytes of the next checkpoint's work for each generation, and gives the bytes that are left. */
  async anticipate(budget: number): Promise<number> {
    await this.#forCheckpoint(async () => {
      for (const { publisher } of this.#all) await this.#commitEach(publisher.anticipate(budget));
    });
    return this.unpublished;
  }

  /** Gives the bytes written, those in anticipation included. */
  async checkpoint(): Promise<number> {
    if (this.#taught) this.#admitUntouched();
    const steps = this.#now.publisher.checkpoint(this.position, this.#next?.publisher);
    await this.#forCheckpoint(() => this.#commitEach(steps));
    for (const { show } of this.#all) show(this.saved);
    const bytes = this.#checkpointBytes;
    this.#checkpointBytes = 0;
    return bytes;
  }

  /** Swaps, with a checkpoint, once the next generation is whole in every item shard. `itemShards` reads them. True if it did. */
  async swapIfDue(itemShards: readonly ReadFields[]): Promise<boolean> {
    if (!this.#next || !this.#taught) return false;
    const { generation } = this.#next;
    const shards = await Promise.all(itemShards.map(readJournals));
    const due = shards.every((journals) => canServe(journals, generation, shards.length));
    if (due) await this.#swap(this.#next);
    return due;
  }

  release(): void {
    for (const owned of this.#all) owned?.release();
  }

  get #all(): Owned[] {
    return this.#next ? [this.#now, this.#next] : [this.#now];
  }

  get #taught(): boolean {
    return this.#next !== undefined && isTaught(this.position, this.models.shards);
  }

  async #open(): Promise<void> {
    const [now, next] = await readJournals(this.tenure.read);
    this.#now = await this.#own(now.generation);
    await this.#commitEach(this.#now.publisher.begin());
    this.#items = new ItemShard(this.shard, this.learner, now.checkpoint, now.generation);
    // Without a checkpoint of its own, the next journal will be begun again when its milestone is replayed.
    if (next && now.checkpoint.taught) await this.#ownNext(next.generation);
  }

  async #own(generation: number): Promise<Owned> {
    const replica = this.models.replicaOf(generation);
    return { ...(await replica.own(this.shard, this.tenure.read, this.epoch)), learner: replica.learner, generation };
  }

  async #ownNext(generation: number): Promise<Owned> {
    const next = await this.#own(generation);
    this.#next = next;
    next.publisher.isNext = true;
    await this.#commitEach(next.publisher.begin());
    this.#items.teach(this.#all);
    return next;
  }

  async #begin(generation: number): Promise<void> {
    // Only if the store has lost a swap.
    if (this.#next) await this.#swap(this.#next);
    const { learner, publisher } = await this.#ownNext(generation);
    for (const _ of carryOver(this.shard, this.learner.space, learner.space)) {
      await this.#commitEach(publisher.publish(0));
    }
    this.position.taught = {};
  }

  /** The replay admits each item at its first event. Those with none come last, as if they had just been put. */
  #admitUntouched(): void {
    const { space, responses } = (this.#next as Owned).learner;
    for (let item = 1; item < space.index.size; item++) {
      if (space.index.owners[item] === this.shard) responses.admit(this.shard, item);
    }
  }

  async #swap(next: Owned): Promise<void> {
    const old = this.#now;
    // Rating factors are carried over, and owed all of their passes again.
    Object.assign(this.position, { taught: undefined, rehearsal: undefined });
    await this.#commitEach(next.publisher.succeed(old.publisher, this.position));
    [this.#now, this.#next] = [next, undefined];
    this.#items.teach(this.#all);
    next.show(this.saved);
    old.release();
  }

  async #forCheckpoint(write: () => Promise<void>): Promise<void> {
    const written = (): number => this.#all.reduce((sum, { publisher }) => sum + publisher.written, 0);
    const before = written();
    await write();
    this.#checkpointBytes += written() - before;
  }

  async #commitEach(steps: Iterable<Write[]>): Promise<void> {
    for (const writes of steps) await this.tenure.commit(writes);
  }
}
