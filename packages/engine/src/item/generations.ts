import { MODEL_NAMES } from "@eddy/models";
import type { Learner } from "../learner.ts";
import type { ReadFields } from "../storage.ts";
import { isTaught, type JournalProgress, readJournals } from "./journal.ts";
import { Replica } from "./replica.ts";

/** Is told of each learner that a process holds, and through the signal when it is dropped. */
type Tender = (learner: Learner, dropped: AbortSignal) => void;

/** True if a shard's journals hold all that the generation must know in order to serve. */
export function canServe([now]: readonly JournalProgress[], generation: number, shards: number): boolean {
  return now.generation >= generation || (now.generation === generation - 1 && isTaught(now.checkpoint, shards));
}

/** A process's models: the replica that serves, and during a rebuild the one that will. */
export class Generations {
  #serving: Replica;
  readonly #held = new Map<number, { replica: Replica; dropping: AbortController }>();
  /** By shard: its journals, as they were before they were last followed. */
  readonly #journals: (readonly JournalProgress[] | undefined)[];
  /** By shard: the generations that it was last seen to hold. */
  readonly #listed: number[][] = [];
  readonly #tenders: Tender[] = [];

  constructor(readonly shards: number) {
    this.#journals = Array.from({ length: shards });
    this.#serving = this.replicaOf(0);
  }

  /** A rebuild replaces it, so keep it for one request at most. */
  get learner(): Learner {
    return this.#serving.learner;
  }

  get loaded(): boolean {
    return this.#serving.loaded;
  }

  visible(shard: number): number {
    return this.#serving.visible(shard);
  }

  /** Gives a function that gives what `make` makes of the learner that serves. */
  derive<T>(make: (learner: Learner) => T): () => T {
    const made = new WeakMap<Learner, T>();
    return () => {
      const { learner } = this;
      if (!made.has(learner)) made.set(learner, make(learner));
      return made.get(learner) as T;
    };
  }

  tend(tender: Tender): void {
    this.#tenders.push(tender);
    for (const { replica, dropping } of this.#held.values()) tender(replica.learner, dropping.signal);
  }

  replicaOf(generation: number): Replica {
    let held = this.#held.get(generation);
    if (!held) {
      held = { replica: new Replica(this.shards, MODEL_NAMES, generation), dropping: new AbortController() };
      this.#held.set(generation, held);
      for (const tender of this.#tenders) tender(held.replica.learner, held.dropping.signal);
    }
    return held.replica;
  }

  /** Reads all that the shard's journals hold now. Calls for one shard must not overlap. */
  async follow(shard: number, read: ReadFields): Promise<void> {
    const journals = await readJournals(read);
    this.#listed[shard] = journals.map(({ generation }) => generation);
    for (const progress of journals) await this.replicaOf(progress.generation).follow(shard, read, progress);
    this.#journals[shard] = journals;
    this.#swap();
  }

  /** A shard that has swapped teaches the old generation no more, so the new one serves as soon as any has. */
  #swap(): void {
    const all = this.#journals.filter((journals) => journals !== undefined);
    const latest = this.replicaOf(Math.max(...all.map(([now]) => now.generation)));
    const ready = latest.loaded && all.every((journals) => canServe(journals, latest.generation, this.shards));
    if (ready || !this.#serving.loaded) this.#serving = latest;
    for (const [generation, { replica, dropping }] of this.#held) {
      const stored = this.#listed.some((generations) => generations.includes(generation));
      if (stored || replica.owned || replica === this.#serving) continue;
      this.#held.delete(generation);
      dropping.abort();
    }
  }
}
