import { ratedBy } from "@eddy/models";
import type { Learner } from "../learner.ts";
import { readPortrait } from "../query/portraits.ts";
import type { ReadFields } from "../storage.ts";
import { RATERS } from "../user/layout.ts";
import { readUserProgress } from "../user/user-shard.ts";
import type { Checkpoint } from "./journal.ts";

/** Each new rating pays for this many stored ones to be rehearsed. */
const PASSES = 20;
/** One step takes this many users of each user shard. */
const USERS_PER_STEP = 2;

/**
 * Shows the models the stored histories of all who have rated, in turn, for as long as passes are owed. The owner of
 * `GLOBAL_SHARD` runs it, straight from the store, so nothing enters the log or counts as lag.
 */
export class Rehearsal {
  /** Part of the checkpoint, so that work lost with the weights is owed again. */
  readonly #ledger: NonNullable<Checkpoint["rehearsal"]>;
  #earned = 0;
  /** The most raters in one user shard. */
  #raters = 0;

  constructor(
    private readonly learner: Learner,
    private readonly userShards: readonly ReadFields[],
    position: Checkpoint,
  ) {
    position.rehearsal ??= { spent: 0, next: 0 };
    this.#ledger = position.rehearsal;
  }

  /** As of the last `recount`. */
  get owed(): boolean {
    return this.#ledger.spent < this.#earned;
  }

  async recount(): Promise<void> {
    const shards = await Promise.all(this.userShards.map(readUserProgress));
    this.#earned = PASSES * shards.reduce((sum, { counts }) => sum + counts.ratings, 0);
    this.#raters = Math.max(...shards.map(({ counts }) => counts.raters));
  }

  /** The turn is spent before anything is read, so a history that cannot be read holds up no other. */
  async step(): Promise<void> {
    const { learner } = this;
    const ledger = this.#ledger;
    const first = ledger.next < this.#raters ? ledger.next : 0;
    ledger.next = first + USERS_PER_STEP;
    ledger.spent++;
    const fields = Array.from({ length: USERS_PER_STEP }, (_, k) => String(first + k));
    const portraits = this.userShards.map(async (read) => {
      const userIds = (await read(RATERS, fields)).flatMap((bytes) => (bytes ? [bytes.toString()] : []));
      return Promise.all(userIds.map((userId) => readPortrait(learner, read, userId)));
    });
    for (const portrait of (await Promise.all(portraits)).flat()) {
      for (const model of learner.models.values()) model.rehearse?.(portrait);
      ledger.spent += Math.max(1, ratedBy(portrait).length);
    }
  }
}
