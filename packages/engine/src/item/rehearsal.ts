import type { Learner } from "../learner.ts";
import type { ReadFields } from "../storage.ts";
import { type Listed, RATERS, ROLL_PAGE, readRoll } from "../user/directory.ts";
import { readUserProgress } from "../user/user-shard.ts";
import type { Checkpoint } from "./journal.ts";
import { RatingsCache } from "./ratings-cache.ts";

/** Each new rating pays for this many stored ones to be rehearsed. */
export const PASSES = 20;
/** One step takes this many users of each user shard. */
const USERS_PER_STEP = 2;

/**
 * Shows the models the stored histories of all who have rated, in turn, for as long as passes are owed. The owner of
 * `GLOBAL_SHARD` runs it, straight from the store, so nothing enters the log or counts as lag.
 */
export class Rehearsal {
  /** Part of the checkpoint, so that work lost with the weights is owed again. */
  readonly #ledger: NonNullable<Checkpoint["rehearsal"]>;
  readonly #ratings: RatingsCache;
  #earned = 0;
  /** The most raters in one user shard. */
  #raters = 0;
  /** The page of raters that is being gone through, and who is on it in each user shard. */
  #page = -1;
  #listed: Listed[][] = [];

  constructor(
    private readonly learner: Learner,
    private readonly userShards: readonly ReadFields[],
    position: Checkpoint,
    private readonly passes: number = PASSES,
  ) {
    position.rehearsal ??= { spent: 0, next: 0 };
    this.#ledger = position.rehearsal;
    this.#ratings = new RatingsCache(learner, userShards);
  }

  /** As of the last `recount`. */
  get owed(): boolean {
    return this.#ledger.spent < this.#earned;
  }

  async recount(): Promise<void> {
    const shards = await Promise.all(this.userShards.map(readUserProgress));
    this.#earned = this.passes * shards.reduce((sum, { counts }) => sum + counts.ratings, 0);
    this.#raters = Math.max(...shards.map(({ directory }) => directory.lengths[RATERS] ?? 0));
  }

  /** The turn is spent before anything is read, so a history that cannot be read holds up no other. */
  async step(): Promise<void> {
    const ledger = this.#ledger;
    const first = ledger.next < this.#raters ? ledger.next : 0;
    ledger.next = first + USERS_PER_STEP;
    ledger.spent++;
    const page = Math.floor(first / ROLL_PAGE);
    if (page !== this.#page || first === 0) {
      this.#listed = await Promise.all(this.userShards.map((read) => readRoll(read, RATERS, [page])));
      this.#page = page;
    }
    const raters = this.#listed.flatMap((listed, shard) =>
      listed
        .filter(({ place }) => place >= first && place < first + USERS_PER_STEP)
        .map((rater) => this.#ratings.read(shard, rater)),
    );
    for (const ratings of await Promise.all(raters)) {
      for (const model of this.learner.models.values()) model.rehearse?.(ratings);
      ledger.spent += Math.max(1, ratings.items.length);
    }
    if (!this.owed) this.#ratings.clear();
  }
}
