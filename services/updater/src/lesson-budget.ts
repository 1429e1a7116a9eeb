import { lessonsWanted } from "@eddy/engine";

/** Lessons a second. A ranker settles after some tens of thousands, and then needs only enough to follow change. */
const RATE = { atFirst: 500, inTheEnd: 10 };
const SETTLING_LESSONS = 30_000;

/** Bounds the time and the log space that one process spends on the ranker, however fast events arrive. */
export class LessonBudget {
  #left = RATE.atFirst;
  #granted = 0;
  #at = performance.now();

  take(commands: number): number {
    const now = performance.now();
    const rate = RATE.inTheEnd + (RATE.atFirst - RATE.inTheEnd) * Math.exp(-this.#granted / SETTLING_LESSONS);
    this.#left = Math.min(this.#left + ((now - this.#at) * rate) / 1000, RATE.atFirst);
    this.#at = now;
    const granted = Math.floor(Math.min(this.#left, lessonsWanted(commands)));
    this.#left -= granted;
    this.#granted += granted;
    return granted;
  }
}
