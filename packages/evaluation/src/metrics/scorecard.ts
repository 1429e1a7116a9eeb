import { type Fractions, METRIC_NAMES, METRICS, type Metric, type MetricName } from "./names.ts";
import { type Estimate, type Fraction, Ratio } from "./ratio.ts";

export interface Scores {
  /** How many users, lists and ratings were tested. */
  users: number;
  lists: number;
  ratings: number;
  /** A metric with nothing to measure is absent. */
  metrics: Partial<Record<MetricName, Estimate>>;
}

function finish({ value, interval }: Estimate, { root, unbounded }: Metric): Estimate {
  const scale = (x: number): number => (root ? Math.sqrt(x) : unbounded ? x : Math.min(1, x));
  return { value: scale(value), ...(interval && { interval: [scale(interval[0]), scale(interval[1])] }) };
}

/** Sums up one model's answers to one segment of the test. */
export class Scorecard {
  readonly #ratios = new Map(METRIC_NAMES.map((name) => [name, new Ratio()]));
  readonly #users = new Set<string>();
  readonly #shown = new Set<string>();
  #lists = 0;
  #ratings = 0;

  addList(userId: string, shown: readonly string[], fractions: Fractions): void {
    this.#lists++;
    for (const itemId of shown) this.#shown.add(itemId);
    this.#add(userId, fractions);
  }

  addRatings(userId: string, count: number, fractions: Fractions): void {
    this.#ratings += count;
    this.#add(userId, fractions);
  }

  scores(catalogueSize: number): Scores {
    // Coverage is no mean over users, but grows with their number, so it has no interval.
    const coverage = this.#shown.size > 0 ? { value: this.#shown.size / catalogueSize } : undefined;
    const metrics: Scores["metrics"] = {};
    for (const [name, ratio] of this.#ratios) {
      const estimate = name === "coverage" ? coverage : ratio.estimate();
      if (estimate) metrics[name] = finish(estimate, METRICS[name]);
    }
    return { users: this.#users.size, lists: this.#lists, ratings: this.#ratings, metrics };
  }

  #add(userId: string, fractions: Fractions): void {
    this.#users.add(userId);
    for (const [name, fraction] of Object.entries<Fraction>(fractions)) {
      this.#ratios.get(name as MetricName)?.add(userId, fraction);
    }
  }
}
