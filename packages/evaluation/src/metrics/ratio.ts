import { sum } from "d3-array";

/** What one answer adds above and below the line of a metric. For a plain mean, that is its value and 1. */
export type Fraction = readonly [numerator: number, denominator: number];

export interface Estimate {
  value: number;
  /** The 95% confidence interval. Absent where users do not differ, which says nothing of the error. */
  interval?: [low: number, high: number];
}

const Z_95 = 1.96;

/** Σ numerator / Σ denominator. One user's answers are not independent, so the user is the unit of its error. */
export class Ratio {
  readonly #users = new Map<string, Fraction>();

  add(userId: string, [numerator, denominator]: Fraction): void {
    if (denominator === 0) return;
    const [above, below] = this.#users.get(userId) ?? [0, 0];
    this.#users.set(userId, [above + numerator, below + denominator]);
  }

  /** By the delta method, over n users: variance = n / (n − 1) · Σ (above − value · below)² / (Σ below)². */
  estimate(): Estimate | undefined {
    const users = [...this.#users.values()];
    const n = users.length;
    if (n === 0) return undefined;
    const total = sum(users, ([, below]) => below);
    const value = sum(users, ([above]) => above) / total;
    const squares = sum(users, ([above, below]) => (above - value * below) ** 2);
    if (n === 1 || squares === 0) return { value };
    const margin = (Z_95 * Math.sqrt((n / (n - 1)) * squares)) / total;
    return { value, interval: [Math.max(0, value - margin), value + margin] };
  }
}
