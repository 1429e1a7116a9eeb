import { ContentPrior } from "../exploration/content-prior.ts";
import { type Arm, Deck } from "../exploration/deck.ts";
import { Responses } from "../exploration/responses.ts";
import { Stratum } from "../exploration/stratum.ts";
import type { ItemSpace } from "../item-space.ts";
import type { Allowed } from "../model.ts";
import { Popular } from "../models/popular.ts";
import { allowedBefore, type Draw, type Occasion, type Strategy } from "../strategy.ts";

/** A deck's arms: the newest items on trial and a sample of them, and the best of the other items and a sample. */
const ON_TRIAL = { best: 8, sampled: 16 };
const TRIED = { best: 20, sampled: 20 };
/** The shared deck serves a request that leaves it this many arms to turn down. */
const CHOICE = 12;
/** Its arms are chosen again after this many draws, or, if the state has changed, after a draw for so many items. */
const DRAWS_PER_CHOICE = 512;
const ITEMS_PER_DRAW = 8;
/** Any visitor can make an item up. So in a shop with a catalogue, one with no record needs this many users first. */
const WITNESSES = 3;

/**
 * Thompson sampling. An item's response rate, relative to the shop's average, has the posterior
 * Gamma(1 + observed, 1 / prior + expected), where the prior is what its content suggests.
 */
export class Thompson implements Strategy {
  readonly #responses: Responses;
  readonly #prior: ContentPrior;
  #shared: { chosen: Map<number, number>; deck: Deck; version: number; draws: number } | undefined;

  constructor(private readonly space: ItemSpace) {
    this.#responses = space.use(Responses);
    this.#prior = space.use(ContentPrior);
    space.catalogue.onChange(() => {
      this.#shared = undefined;
    });
  }

  draw({ random }: Occasion): Draw {
    let hand: Arm[] = [];
    let weigh: () => Map<number, number>;
    let propensities: Map<number, number> | undefined;
    return {
      candidates: (count, allowed) => {
        const deck = this.#deckFor(count, allowed, random);
        hand = deck.deal(count, allowed, random);
        propensities = undefined;
        weigh = (): Map<number, number> => deck.propensities(count, allowedBefore(itemsOf(hand), allowed), random);
        return itemsOf(hand);
      },
      score: (item) => {
        const arm = hand.find((dealt) => dealt.item === item) as Arm;
        return arm.shape / arm.rate;
      },
      propensity: (item) => {
        propensities ??= weigh();
        return propensities.get(item) ?? 0;
      },
    };
  }

  /** A narrow filter or a long list gets a deck of its own. */
  #deckFor(count: number, allowed: Allowed, random: () => number): Deck {
    const deck = this.#sharedDeck(random);
    if (deck.arms.length === this.space.catalogue.count) return deck;
    let missing = count + CHOICE;
    for (const { item } of deck.arms) if (allowed(item) && --missing === 0) return deck;
    return this.#deckOf(this.#choose(count, allowed, random));
  }

  /** Posteriors follow every change. Choosing the arms takes a pass over all items, so it is done less often. */
  #sharedDeck(random: () => number): Deck {
    const { version, index, catalogue } = this.space;
    const changed = this.#shared?.version !== version;
    const due = Math.min(DRAWS_PER_CHOICE, changed ? index.size / ITEMS_PER_DRAW : Number.POSITIVE_INFINITY);
    if (!this.#shared || this.#shared.draws >= due) {
      const chosen = this.#choose(0, (item) => catalogue.servable[item] === 1, random);
      this.#shared = { chosen, deck: this.#deckOf(chosen), version, draws: 0 };
    } else if (changed) Object.assign(this.#shared, { deck: this.#deckOf(this.#shared.chosen), version });
    this.#shared.draws++;
    return this.#shared.deck;
  }

  /** Gives items, each with the chance that it had. */
  #choose(more: number, allowed: Allowed, random: () => number): Map<number, number> {
    const { index, catalogue } = this.space;
    const popular = this.space.use(Popular);
    const mixed = catalogue.described > 0 && catalogue.described < catalogue.count;
    const responses = this.#responses;
    responses.survey();
    const [onTrial, tried] = [ON_TRIAL, TRIED].map(
      ({ best, sampled }) => new Stratum(index, { best, sampled: sampled + more }, random),
    );
    // Shards count their arrivals apart, so ties go to the item that this process met last.
    const newness = (item: number): number => index.size - responses.seniority(item) + item / index.size;
    const few = allowed.among?.();
    for (let k = 0; k < (few?.length ?? index.size); k++) {
      const item = few ? few[k] : k;
      if (!allowed(item)) continue;
      if (mixed && popular.users(item) < WITNESSES && !catalogue.listing(item)?.record) continue;
      const { observed, expected } = responses.outcome(item);
      if (responses.onTrial(item, expected)) onTrial.offer(item, newness(item));
      else tried.offer(item, observed / (1 + expected));
    }
    return new Map([...onTrial.take(), ...tried.take()]);
  }

  #deckOf(chosen: ReadonlyMap<number, number>): Deck {
    const responses = this.#responses;
    const events = responses.survey();
    const arms = Array.from(chosen, ([item, inclusion]): Arm => {
      const { observed, expected } = responses.outcome(item);
      const rate = 1 / this.#prior.mean(item, events) + expected;
      return { item, shape: 1 + observed, rate, onTrial: responses.onTrial(item, expected), inclusion };
    });
    return new Deck(arms);
  }
}

function itemsOf(arms: readonly Arm[]): number[] {
  return arms.map(({ item }) => item);
}
