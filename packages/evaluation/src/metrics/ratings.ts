import { sum } from "d3-array";
import type { Judge } from "../judge.ts";
import type { Fractions } from "./names.ts";

export interface Guess {
  itemId: string;
  actual: number;
  /** Undefined where the model has no answer. */
  predicted: number | undefined;
}

type Answer = Guess & { predicted: number };

/** Scores the predictions for one user. The two roots are taken once all users are summed. */
export function scoreRatings(
  guesses: readonly Guess[],
  { threshold, lowest }: Pick<Judge, "threshold" | "lowest">,
  k: number,
): Fractions {
  const answers = guesses.filter((guess): guess is Answer => guess.predicted !== undefined);
  const n = answers.length;
  const square = ({ actual, predicted }: Answer): number => (predicted - actual) ** 2;
  const height = ({ actual }: Answer): number => actual - lowest;
  const isGood = ({ actual }: Answer): boolean => actual >= threshold;
  const seemsGood = ({ predicted }: Answer): boolean => predicted >= threshold;
  const found = answers.filter(seemsGood).filter(isGood).length;
  const best = answers.toSorted((a, b) => b.predicted - a.predicted).slice(0, k);
  return {
    rmse: [sum(answers, square), n],
    mse: [sum(answers, square), n],
    mae: [sum(answers, ({ actual, predicted }) => Math.abs(predicted - actual)), n],
    weightedRmse: [sum(answers, (answer) => height(answer) * square(answer)), sum(answers, height)],
    accuracy: [answers.filter((answer) => isGood(answer) === seemsGood(answer)).length, n],
    thresholdPrecision: [found, answers.filter(seemsGood).length],
    thresholdRecall: [found, answers.filter(isGood).length],
    // With k ratings or fewer, every order has the same precision.
    ratedPrecision: n > k ? [best.filter(isGood).length, k] : [0, 0],
    answered: [n, guesses.length],
  };
}
