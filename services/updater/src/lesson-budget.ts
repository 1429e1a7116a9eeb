import { lessonsWanted } from "@eddy/engine";

/** Lessons a second, over all shards. A ranker settles after some tens of thousands, and then needs only enough to follow change. */
const RATE = { atFirst: 500, inTheEnd: 10 };
const SETTLING_LESSONS = 20_000;

/**
 * Bounds the time and the log space that one user shard spends on the ranker, however fast events arrive. It goes by what
 * the ranker has learned, so neither a restart nor a further updater adds to it.
 */
export class LessonBudget {
  /** A second's worth at the first rate, and at least one. */
  readonly #most: number;
  #left: number;
  #at = performance.now();

  constructor(private readonly shards: number) {
    this.#most = Math.max(1, RATE.atFirst / shards);
    this.#left = this.#most;
  }

  take(commands: number, learned: number): number {
    const now = performance.now();
    const rate = RATE.inTheEnd + (RATE.atFirst - RATE.inTheEnd) * Math.exp(-learned / SETTLING_LESSONS);
    this.#left = Math.min(this.#left + ((now - this.#at) * rate) / 1000 / this.shards, this.#most);
    this.#at = now;
    const granted = Math.floor(Math.min(this.#left, lessonsWanted(commands)));
    this.#left -= granted;
    return granted;
  }
}
