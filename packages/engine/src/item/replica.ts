import type { ModelName } from "@eddy/models";
import { Learner } from "../learner.ts";
import type { ReadFields } from "../storage.ts";
import { emptyJournal, Journal, type JournalProgress, readJournals } from "./journal.ts";
import { Publisher } from "./publisher.ts";

interface Following {
  journal: Journal | undefined;
  /** Set while this process owns the shard, and so has its rows at first hand. */
  owned: boolean;
  /** Resolves once the latest `own` has loaded its rows, or failed. */
  taken?: Promise<unknown>;
  /** Everything before this offset of the shard's deltas shows in this process. Undefined until the first load. */
  visible: number | undefined;
}

export interface Ownership {
  publisher: Publisher;
  /** Notes that a checkpoint has been committed. */
  show(offset: number): void;
  /** Goes back to following. The next load replaces whatever was not saved. */
  release(): void;
}

/** A process's copy of one generation of every item shard: kept fresh from the journals, but for the shards that it owns. */
export class Replica {
  readonly learner: Learner;
  readonly #shards: Following[];

  constructor(
    shards: number,
    models?: readonly ModelName[],
    readonly generation: number = 0,
  ) {
    this.learner = new Learner(shards, models);
    this.#shards = Array.from({ length: shards }, () => ({ journal: undefined, owned: false, visible: undefined }));
  }

  get loaded(): boolean {
    return this.#shards.every(({ visible }) => visible !== undefined);
  }

  get owned(): boolean {
    return this.#shards.some(({ owned }) => owned);
  }

  visible(shard: number): number {
    return this.#shards[shard].visible ?? 0;
  }

  /** Reads all that the shard's journal holds now. Calls for one shard must not overlap. `justRead` spares one read. */
  async follow(shard: number, read: ReadFields, justRead?: JournalProgress): Promise<void> {
    const following = this.#shards[shard];
    for (let known = following.owned ? undefined : justRead; ; known = undefined) {
      if (following.owned) await following.taken;
      if (following.owned) return;
      const progress = known ?? (await this.#readProgress(read));
      if (following.owned) continue;
      // A rebuild has replaced the journal. What was read of it may serve until the next is ready.
      if (!progress) return;
      const { epoch, first, end, checkpoint } = progress;
      const held = following.journal;
      const journal = held?.epoch === epoch && held.end <= end ? held : this.#restart(shard, epoch);
      if (await journal.load(read, progress)) {
        journal.chunkBytes.clear();
        journal.chunkRows.clear();
        following.visible = checkpoint.offset;
        return;
      }
      const now = await this.#readProgress(read);
      if (!journal.abandoned && now?.epoch === epoch && now.first === first) throw damaged(shard);
    }
  }

  /** Sets the shard's rows to its checkpoint, and stops following it. `epoch` must be random. */
  own(shard: number, read: ReadFields, epoch: string): Promise<Ownership> {
    const taking = this.#take(shard, read, epoch);
    this.#shards[shard].taken = taking.catch(() => {});
    return taking;
  }

  async #take(shard: number, read: ReadFields, epoch: string): Promise<Ownership> {
    const following = this.#shards[shard];
    const journal = this.#restart(shard, epoch);
    following.owned = true;
    const release = (): void => {
      if (following.journal === journal) Object.assign(following, { owned: false, journal: undefined });
    };
    const show = (offset: number): void => {
      following.visible = offset;
    };
    try {
      const progress = (await this.#readProgress(read)) ?? emptyJournal(this.generation);
      if (!(await journal.load(read, { ...progress, end: progress.complete }))) throw damaged(shard);
      show(progress.checkpoint.offset);
      return { publisher: new Publisher(journal, progress), show, release };
    } catch (error) {
      release();
      throw error;
    }
  }

  async #readProgress(read: ReadFields): Promise<JournalProgress | undefined> {
    return (await readJournals(read)).find(({ generation }) => generation === this.generation);
  }

  #restart(shard: number, epoch: string): Journal {
    const following = this.#shards[shard];
    if (following.journal) following.journal.abandoned = true;
    following.journal = new Journal(this.learner.space, shard, epoch, this.generation);
    return following.journal;
  }
}

function damaged(shard: number): Error {
  return new Error(`a chunk of item shard ${shard} is missing from the store`);
}
