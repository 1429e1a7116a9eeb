import { lessonsWanted } from "@eddy/engine";

const LESSONS_PER_SECOND = 500;

/** Bounds the time that one process spends teaching the ranker, however fast events arrive. */
export class LessonBudget {
  #left = LESSONS_PER_SECOND;
  #at = performance.now();

  take(commands: number): number {
    const now = performance.now();
    this.#left = Math.min(this.#left + ((now - this.#at) * LESSONS_PER_SECOND) / 1000, LESSONS_PER_SECOND);
    this.#at = now;
    const granted = Math.floor(Math.min(this.#left, lessonsWanted(commands)));
    this.#left -= granted;
    return granted;
  }
}
