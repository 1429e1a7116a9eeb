/** Lessons a second, over all shards. A ranker settles after some tens of thousands, and then needs only enough to follow change. */
const RATE = { atFirst: 500, inTheEnd: 10 };
/** A study gives no lesson unless the chosen item was nominated, which in some shops is rare. So studies count too. */
const SETTLING = { lessons: 20_000, studies: 30_000 };

/**
 * Bounds the time and the log space that one user shard spends on the ranker, however fast events arrive. It goes by what
 * the ranker has learned, so neither a restart nor a further updater adds to it.
 */
export class LessonBudget {
  /** A second's worth at the first rate, and at least one. */
  readonly #most: number;
  #left: number;
  #studies = 0;
  #at = performance.now();

  constructor(private readonly shards: number) {
    this.#most = Math.max(1, RATE.atFirst / shards);
    this.#left = this.#most;
  }

  /** Parts of a lesson count. */
  take(wanted: number, learned: number): number {
    const now = performance.now();
    const settled = Math.max(learned / SETTLING.lessons, (this.#studies * this.shards) / SETTLING.studies);
    const rate = RATE.inTheEnd + (RATE.atFirst - RATE.inTheEnd) * Math.exp(-settled);
    this.#left = Math.min(this.#left + ((now - this.#at) * rate) / 1000 / this.shards, this.#most);
    this.#at = now;
    const granted = Math.min(this.#left, wanted);
    this.#left -= granted;
    this.#studies += granted;
    return granted;
  }
}
