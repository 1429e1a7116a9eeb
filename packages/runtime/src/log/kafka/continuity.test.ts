import { expect, test } from "vitest";
import type { Loss } from "../losses.ts";
import { judgeFollower, judgeOwner } from "./continuity.ts";

const facts = (earliest: number, end: number, saved?: number) => ({ name: "t 0", topicId: "a", earliest, end, saved });

test("a follower goes back to the earliest offset when Kafka has lost a tail", () => {
  expect(judgeFollower(facts(2, 7, 9), undefined)).toEqual({ offset: 2, warning: expect.stringContaining("7 to 8") });
});

test("a follower whose saved offset has expired says what it cannot read", () => {
  expect(judgeFollower(facts(0, 7), undefined)).toEqual({ offset: 0 });
  expect(judgeFollower(facts(3, 7), undefined)).toEqual({ offset: 3, warning: expect.stringContaining("before 3") });
});

test("an owner stays stopped when a partition that lost its tail grows again", () => {
  const loss = judgeOwner(facts(0, 7, 9), 9, { topicId: "a" }) as Loss;
  expect(loss).toMatchObject({ from: 9, earliest: 0, reached: 0 });
  expect(judgeOwner(facts(0, 20, 9), 9, { topicId: "a", loss })).toEqual(loss);
  expect(judgeOwner(facts(0, 20, 9), 0, { accepted: true })).toEqual({ offset: 0 });
});

test("an owner that has only gone back replays in silence", () => {
  expect(judgeOwner(facts(2, 9, 9), 4, { topicId: "a" })).toEqual({ offset: 4 });
});
