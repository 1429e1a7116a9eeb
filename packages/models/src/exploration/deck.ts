import { randomGamma } from "d3-random";
import type { Allowed } from "../model.ts";

const ROUNDS = 48;
/** In one round of this many, the arms that are on trial go first. */
const TRIAL_EVERY = 3;

/** An item, with the Gamma posterior of its response rate. */
export interface Arm {
  item: number;
  shape: number;
  rate: number;
  onTrial: boolean;
  /** The chance that a deck has this arm. */
  inclusion: number;
}

/**
 * Rounds of Thompson sampling, each of which orders the arms by one draw from every posterior. Requests share a deck
 * and each takes one round by chance. So a request seldom draws anything, and propensities are a matter of counting.
 */
export class Deck {
  readonly #rounds: Arm[][] = [];

  /** A `whole` deck has every item that it was chosen from. */
  constructor(
    private readonly arms: readonly Arm[],
    private readonly whole: boolean,
  ) {}

  /** So many arms are allowed, or no other deck could have more. */
  offers(count: number, allowed: Allowed): boolean {
    if (this.whole) return true;
    let missing = count;
    return this.arms.some(({ item }) => allowed(item) && --missing === 0);
  }

  deal(count: number, allowed: Allowed, random: () => number): Arm[] {
    return this.#hand(Math.floor(random() * ROUNDS), count, allowed, random);
  }

  /** For each item that `deal` can give, the chance that a deck has it times the chance that this one deals it. */
  propensities(count: number, allowed: Allowed, random: () => number): Map<number, number> {
    const chances = new Map<number, number>();
    for (let round = 0; round < ROUNDS; round++) {
      for (const { item, inclusion } of this.#hand(round, count, allowed, random)) {
        chances.set(item, Math.min(1, (chances.get(item) ?? 0) + inclusion / ROUNDS));
      }
    }
    return chances;
  }

  #hand(round: number, count: number, allowed: Allowed, random: () => number): Arm[] {
    this.#rounds[round] ??= this.#shuffle(round % TRIAL_EVERY === 0, random);
    const hand: Arm[] = [];
    for (const arm of this.#rounds[round]) {
      if (hand.length === count) break;
      if (allowed(arm.item)) hand.push(arm);
    }
    return hand;
  }

  #shuffle(trial: boolean, random: () => number): Arm[] {
    const gamma = randomGamma.source(random);
    return this.arms
      .map((arm) => ({ arm, first: Number(trial && arm.onTrial), value: gamma(arm.shape, 1 / arm.rate)() }))
      .sort((a, b) => b.first - a.first || b.value - a.value)
      .map(({ arm }) => arm);
  }
}
