import { randomGamma } from "d3-random";
import type { Allowed } from "../model.ts";

const ROUNDS = 48;
/** In one round of this many, the arms that are on trial go first. */
const TRIAL_EVERY = 3;
/** In standard deviations. A posterior that has moved by less gives all but the same draws. */
const SLIGHT = 0.05;
const MOST_ARMS = 2 ** 20;
/** The bits of a positive float sort as the float does. */
const DRAW = new Float32Array(1);
const DRAW_BITS = new Int32Array(DRAW.buffer);

/** An item, with the Gamma posterior of its response rate. */
export interface Arm {
  item: number;
  shape: number;
  rate: number;
  onTrial: boolean;
  /** The chance that a deck has this arm. */
  inclusion: number;
}

function isAlike(a: Arm, b: Arm): boolean {
  // The standard deviation of a Gamma distribution is its mean over the root of its shape.
  const slight = SLIGHT / Math.sqrt(a.shape);
  const near = Math.abs(a.shape / b.shape - 1) <= slight && Math.abs(a.rate / b.rate - 1) <= slight;
  return near && a.item === b.item && a.onTrial === b.onTrial && a.inclusion === b.inclusion;
}

/**
 * Rounds of Thompson sampling, each of which orders the arms by one draw from every posterior. Requests share a deck
 * and each takes one round by chance. So a request seldom draws anything, and propensities are a matter of counting.
 */
export class Deck {
  /** Each is an order of the arms, by their places. */
  readonly #rounds: (number[] | undefined)[] = new Array(ROUNDS);
  #samplers: (() => number)[] | undefined;
  #random: () => number = () => 0;

  /** A `whole` deck has every item that it was chosen from. */
  constructor(
    private readonly arms: readonly Arm[],
    private readonly whole: boolean,
  ) {}

  /** Shuffling all rounds costs as much as several lists, and most changes of state hardly touch the arms. */
  standsFor(arms: readonly Arm[], whole: boolean): boolean {
    return (
      whole === this.whole && arms.length === this.arms.length && arms.every((arm, k) => isAlike(arm, this.arms[k]))
    );
  }

  /** So many arms are allowed, or no other deck could have more. */
  offers(count: number, allowed: Allowed): boolean {
    if (this.whole) return true;
    let missing = count;
    return this.arms.some(({ item }) => allowed(item) && --missing === 0);
  }

  deal(count: number, allowed: Allowed, random: () => number): Arm[] {
    const hand: Arm[] = [];
    for (const place of this.#round(Math.floor(random() * ROUNDS), random)) {
      if (hand.length === count) break;
      if (allowed(this.arms[place].item)) hand.push(this.arms[place]);
    }
    return hand;
  }

  /** For an item that `deal` can give: the chance that a deck has it times the chance that this one deals it. */
  propensities(count: number, allowed: Allowed, random: () => number): (item: number) => number {
    const { arms } = this;
    /** By place: how often the arm is dealt, or -1 if it is not allowed. */
    const times = new Array<number>(arms.length);
    for (let round = 0; round < ROUNDS; round++) {
      const order = this.#round(round, random);
      for (let k = 0, left = count; k < order.length && left > 0; k++) {
        const place = order[k];
        times[place] ??= allowed(arms[place].item) ? 0 : -1;
        if (times[place] < 0) continue;
        times[place]++;
        left--;
      }
    }
    return (item) => {
      const place = arms.findIndex((arm) => arm.item === item);
      return times[place] > 0 ? (arms[place].inclusion * times[place]) / ROUNDS : 0;
    };
  }

  #round(round: number, random: () => number): number[] {
    this.#rounds[round] ??= this.#shuffle(round % TRIAL_EVERY === 0, random);
    return this.#rounds[round];
  }

  #shuffle(trial: boolean, random: () => number): number[] {
    const { arms } = this;
    this.#random = random;
    if (!this.#samplers) {
      const gamma = randomGamma.source(() => this.#random());
      this.#samplers = arms.map(({ shape, rate }) => gamma(shape, 1 / rate));
    }
    // A typed array sorts with no calls. So each draw is one whole number: its tier, its bits, and then its place.
    const tickets = new Float64Array(arms.length);
    for (let place = 0; place < arms.length; place++) {
      DRAW[0] = this.#samplers[place]();
      const tier = trial && arms[place].onTrial ? 2 ** 31 : 0;
      tickets[place] = (tier + DRAW_BITS[0]) * MOST_ARMS + place;
    }
    tickets.sort();
    const order: number[] = [];
    for (let k = arms.length - 1; k >= 0; k--)
      order.push((tickets[k] - Math.floor(tickets[k] / MOST_ARMS) * MOST_ARMS) | 0);
    return order;
  }
}
