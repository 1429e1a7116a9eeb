import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { LessonBudget } from "./lesson-budget.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Over all shards, once what they start with is spent. */
function lessonsPerSecond(shards, learned) {
  const budgets = Array.from({ length: shards }, () => new LessonBudget(shards));
  const take = () => budgets.reduce((sum, budget) => sum + budget.take(100_000, learned), 0);
  take();
  let lessons = 0;
  for (let tick = 0; tick < 1000; tick++) {
    vi.advanceTimersByTime(100);
    lessons += take();
  }
  return lessons / 100;
}

test.each([1, 4, 64])(
  "%i shards share one budget, which is small from the start if the ranker has settled",
  (shards) => {
    expect(lessonsPerSecond(shards, 0)).toBeCloseTo(500, -1);
    expect(lessonsPerSecond(shards, 1e6)).toBeCloseTo(10, 0);
  },
);

test("a quiet hour saves up one second's worth", () => {
  const budget = new LessonBudget(4);
  vi.advanceTimersByTime(3_600_000);
  expect([budget.take(100_000, 0), budget.take(100_000, 0)]).toEqual([125, 0]);
});
