import { DEFAULT_WEIGHTS } from "@eddy/contracts";
import { randomLcg } from "d3-random";
import { describe, expect, test } from "vitest";
import { Judge } from "../judge.ts";
import { Past } from "../past.ts";
import { scoreCharacter, scoreHits } from "./lists.ts";
import { scoreRatings } from "./ratings.ts";
import { Ratio } from "./ratio.ts";
import { Scorecard } from "./scorecard.ts";

function expectValues(fractions, expected) {
  const card = new Scorecard();
  card.addList("ali", [], fractions);
  const { metrics } = card.scores(1);
  expect(Object.keys(metrics)).toEqual(Object.keys(expected));
  for (const name in expected) expect(metrics[name].value, name).toBeCloseTo(expected[name], 5);
}

describe("lists", () => {
  test("hits at the second and fourth places, of three relevant items", () => {
    // (1/log2 3 + 1/log2 5) / (1 + 1/log2 3 + 1/2) = 1.061606 / 2.130930
    const expected = { ndcg: 0.498189, precision: 2 / 4, recall: 2 / 3, hitRate: 1, mrr: 1 / 2 };
    expectValues(scoreHits([..."abcd"], new Set("bdz"), 4), expected);
  });

  test("a full list of hits is ideal, however many more are relevant", () => {
    expectValues(scoreHits([..."ab"], new Set("abcd"), 2), { ndcg: 1, precision: 1, recall: 0.5, hitRate: 1, mrr: 1 });
  });

  test("empty places are misses", () => {
    expect(scoreHits(["a"], new Set("a"), 4).precision).toEqual([0.25, 1]);
    expectValues(scoreHits([], new Set("a"), 4), { ndcg: 0, precision: 0, recall: 0, hitRate: 0, mrr: 0 });
  });

  test("the character of a list follows from who met its items", () => {
    const past = new Past(new Judge([], DEFAULT_WEIGHTS));
    for (const [userId, itemId] of ["1a", "1a", "2a", "2b", "1h", "3h"]) past.add({ userId, itemId, type: "view" });
    past.add({ userId: "4", itemId: "z", type: "impression" });
    // Popularity: a 3/4, b 2/4, z 1/4. Cosines: a·b = 1/√2, a·h = 1/2, and otherwise 0.
    expectValues(scoreCharacter([..."abz"], { relevant: new Set("ab"), obvious: ["a"], history: ["h"], past }), {
      novelty: (0.415037 + 1 + 2) / 3,
      popularityBias: 0.5 / 0.625,
      diversity: 1 - Math.SQRT1_2 / 3,
      unexpectedness: 1 - 0.5 / 3,
      serendipity: 1 / 3,
    });
  });

  test("coverage counts each item once", () => {
    const card = new Scorecard();
    card.addList("ali", [..."ab"], {});
    card.addList("kari", [..."bc"], {});
    expect(card.scores(12)).toEqual({ users: 2, lists: 2, ratings: 0, metrics: { coverage: { value: 0.25 } } });
  });
});

describe("ratings", () => {
  const scale = { lowest: 1, threshold: 4 };
  const guesses = [
    { actual: 5, predicted: 3 },
    { actual: 4, predicted: 4.5 },
    { actual: 3, predicted: 4 },
    { actual: 1, predicted: 4 },
    { actual: 2, predicted: undefined },
  ];

  test("errors of -2, 0.5, 1 and 3, and one rating with no answer", () => {
    expectValues(scoreRatings(guesses, scale, 2), {
      rmse: Math.sqrt(14.25 / 4),
      mse: 14.25 / 4,
      mae: 6.5 / 4,
      weightedRmse: Math.sqrt((4 * 4 + 3 * 0.25 + 2 * 1 + 0 * 9) / 9),
      accuracy: 1 / 4,
      thresholdPrecision: 1 / 3,
      thresholdRecall: 1 / 2,
      ratedPrecision: 1 / 2,
      answered: 4 / 5,
    });
  });

  test("a model that predicts nothing has no error to show", () => {
    expectValues(scoreRatings(guesses.slice(4), scale, 2), { answered: 0 });
  });
});

describe("confidence intervals", () => {
  function estimate(answers) {
    const ratio = new Ratio();
    for (const [userId, value] of answers) ratio.add(userId, [value, 1]);
    return ratio.estimate();
  }
  const answers = Object.entries({ ali: 2, kari: 4, ola: 6 });

  test("with one answer a user, it is the mean ± 1.96 s/√n", () => {
    expect(estimate(answers)).toEqual({ value: 4, interval: [expect.closeTo(1.7368, 3), expect.closeTo(6.2632, 3)] });
  });

  test("asking the same users again does not narrow it", () => {
    expect(estimate([...answers, ...answers])).toEqual(estimate(answers));
  });

  test("one user gives none, and nor do users with no hit at all", () => {
    expect(estimate(Object.entries({ ali: 0, kari: 0 }))).toEqual({ value: 0 });
    expect(estimate(answers.slice(0, 1))).toEqual({ value: 2 });
  });

  test("it holds the true mean about 95 times in 100, when users differ and answer unequally often", () => {
    const random = randomLcg(1);
    const user = (_, userId) => Array(1 + Math.floor(10 * random())).fill([userId, random()]);
    const intervals = Array.from({ length: 1000 }, () => estimate(Array.from({ length: 200 }, user).flat()).interval);
    const share = intervals.filter(([low, high]) => low <= 0.5 && 0.5 <= high).length / 1000;
    expect(Math.abs(share - 0.95)).toBeLessThan(0.02);
  });
});
