import { allowedBefore } from "../allowed.ts";
import { Census } from "../exploration/census.ts";
import { Dealer } from "../exploration/dealer.ts";
import type { Arm, Deck } from "../exploration/deck.ts";
import type { ItemSpace } from "../item-space.ts";
import type { Allowed, Scope } from "../model.ts";
import type { Draw, Occasion, Strategy } from "../strategy.ts";

/** A shared deck serves a request that leaves it this many arms to turn down. */
const CHOICE = 12;

/**
 * Thompson sampling. An item's response rate, relative to the shop's average, has the posterior
 * Gamma(1 + observed, 1 / prior + expected), where the prior is what its content suggests.
 */
export class Thompson implements Strategy {
  readonly #dealer: Dealer;
  /** By scope, with the space for none, and then by how much larger their samples are. */
  readonly #others = new WeakMap<Scope | ItemSpace, Map<number, Dealer>>();

  constructor(private readonly space: ItemSpace) {
    this.#dealer = new Dealer(space, undefined, 0);
  }

  draw({ random }: Occasion): Draw {
    let hand: Arm[] = [];
    let weigh: () => Draw["propensity"];
    let propensityOf: Draw["propensity"] | undefined;
    return {
      candidates: (count, allowed) => {
        const deck = this.#deckFor(count, allowed, random);
        hand = deck.deal(count, allowed, random);
        propensityOf = undefined;
        weigh = (): Draw["propensity"] => deck.propensities(count, allowedBefore(itemsOf(hand), allowed), random);
        return itemsOf(hand);
      },
      score: (item) => {
        const arm = hand.find((dealt) => dealt.item === item) as Arm;
        return arm.shape / arm.rate;
      },
      propensity: (item) => {
        propensityOf ??= weigh();
        return propensityOf(item);
      },
    };
  }

  /** A narrow filter or a long list shares a deck with its like. What that cannot serve gets a deck of its own. */
  #deckFor(count: number, allowed: Allowed, random: () => number): Deck {
    const common = this.#dealer.deck(random);
    if (common.offers(count + CHOICE, allowed)) return common;
    if (allowed.scope || !allowed.among) {
      const shared = this.#dealerOf(allowed.scope, 2 ** Math.ceil(Math.log2(count))).deck(random);
      if (shared.offers(count + CHOICE, allowed)) return shared;
    }
    const census = new Census(this.space, allowed, count, random);
    census.advance();
    return census.deck();
  }

  #dealerOf(scope: Scope | undefined, more: number): Dealer {
    const dealers = this.#others.get(scope ?? this.space) ?? new Map<number, Dealer>();
    const dealer = dealers.get(more) ?? new Dealer(this.space, scope, more);
    this.#others.set(scope ?? this.space, dealers.set(more, dealer));
    return dealer;
  }
}

function itemsOf(arms: readonly Arm[]): number[] {
  return arms.map(({ item }) => item);
}
