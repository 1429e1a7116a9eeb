import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { LessonBudget } from "./lesson-budget.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Over all shards, in the last `window` seconds. What they start with does not count. */
function lessonsPerSecond(shards, learned, seconds, window = seconds) {
  const budgets = Array.from({ length: shards }, () => new LessonBudget(shards));
  const take = () => budgets.reduce((sum, budget) => sum + budget.take(100_000, learned), 0);
  take();
  const taken = Array.from({ length: 10 * seconds }, () => {
    vi.advanceTimersByTime(100);
    return take();
  });
  return taken.slice(-10 * window).reduce((sum, lessons) => sum + lessons) / window;
}

test.each([1, 4, 64])("%i shards share one budget, which is small at once if the ranker has settled", (shards) => {
  // Studies grow by 10 + 490 exp(-studies / 30,000) a second, from the first 500: by 4,562 in 10 s.
  expect(lessonsPerSecond(shards, 0, 10)).toBeCloseTo(456.2, -1);
  expect(lessonsPerSecond(shards, 1e6, 100)).toBeCloseTo(10, 0);
});

test("the budget also falls where studies give no lessons", () => {
  expect(lessonsPerSecond(4, 0, 3600, 10)).toBeLessThan(20);
});

test("a quiet hour saves up one second's worth", () => {
  const budget = new LessonBudget(4);
  vi.advanceTimersByTime(3_600_000);
  expect([budget.take(100_000, 0), budget.take(100_000, 0)]).toEqual([125, 0]);
});
