import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { LessonBudget } from "./lesson-budget.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Over all shards, in the last 10 s. What they start with does not count. */
function lessonsPerSecond(shards, learned, seconds = 10) {
  const budgets = Array.from({ length: shards }, () => new LessonBudget(shards));
  const take = () => budgets.reduce((sum, budget) => sum + budget.take(100_000, learned), 0);
  take();
  const taken = Array.from({ length: 2 * seconds }, () => {
    vi.advanceTimersByTime(500);
    return take();
  });
  return taken.slice(-20).reduce((sum, lessons) => sum + lessons) / 10;
}

test.each([1, 4, 16])("%i shards share one budget, which is small at once if the ranker has settled", (shards) => {
  expect(lessonsPerSecond(shards, 0)).toBeCloseTo(460, -2);
  expect(lessonsPerSecond(shards, 1e6)).toBeCloseTo(10, 0);
});

test("the budget also falls where studies give no lessons", () => {
  expect(lessonsPerSecond(4, 0, 3600)).toBeLessThan(20);
});

test("a quiet hour saves up one second's worth", () => {
  const budget = new LessonBudget(4);
  vi.advanceTimersByTime(3_600_000);
  expect([budget.take(100_000, 0), budget.take(100_000, 0)]).toEqual([125, 0]);
});
