import type { ItemSpace } from "../item-space.ts";
import type { Allowed } from "../model.ts";
import { Popular } from "../models/popular.ts";
import { grown } from "../state/grow.ts";
import { ContentPrior } from "./content-prior.ts";
import { type Arm, Deck } from "./deck.ts";
import { Responses } from "./responses.ts";
import { Stratum } from "./stratum.ts";

/** A deck's arms: the newest items on trial and a sample of them, and the best of the other items and a sample. */
const ON_TRIAL = { best: 8, sampled: 16 };
const TRIED = { best: 20, sampled: 20 };
/** Any visitor can make an item up. So in a shop with a catalogue, one with no record needs this many users first. */
const WITNESSES = 3;

/** One pass over the allowed items, which chooses a deck's arms. It may be made in steps, and joined by latecomers. */
export class Census {
  /** How many items it has counted. */
  size = 0;
  readonly #popular: Popular;
  readonly #responses: Responses;
  readonly #onTrial: Stratum;
  readonly #tried: Stratum;
  readonly #few: readonly number[] | undefined;
  /** Of the items that have been counted, a bit for each. */
  #counted: Uint8Array;
  #next = 0;
  /** The number of the sample that is in use. */
  #sample = 0;
  /** The arms, each with the chance that it had. Undefined when more items have been counted since. */
  #chosen: Map<number, number> | undefined;
  #deck: Deck | undefined;

  /** Each sample is `more` larger than usual. It holds enough items for so many `samples`. */
  constructor(
    private readonly space: ItemSpace,
    private readonly allowed: Allowed,
    more: number,
    random: () => number,
    private readonly samples: number = 1,
  ) {
    const { index } = space;
    this.#popular = space.use(Popular);
    this.#responses = space.use(Responses);
    [this.#onTrial, this.#tried] = [ON_TRIAL, TRIED].map(
      ({ best, sampled }) => new Stratum(index, { best, sampled: sampled + more, samples }, random),
    );
    this.#few = allowed.among?.();
    this.#counted = new Uint8Array(index.keys.length / 8);
  }

  /** Looks at up to so many more items, and tells if the pass is over. */
  advance(most: number = Number.POSITIVE_INFINITY): boolean {
    const few = this.#few;
    const length = few?.length ?? this.space.index.size;
    const end = Math.min(length, this.#next + most);
    this.#prepare();
    for (let k = this.#next; k < end; k++) this.#count(few ? few[k] : k);
    this.#next = end;
    return end === length;
  }

  /** Counts those that are allowed, unless it has already. */
  admit(items: readonly number[]): void {
    this.#prepare();
    for (const item of items) this.#count(item);
  }

  /** Goes on to its next sample. False if it has none left. */
  resample(): boolean {
    if (this.#sample + 1 >= this.samples) return false;
    this.#sample++;
    this.#chosen = this.#deck = undefined;
    return true;
  }

  /** With the posteriors as they stand. The last deck is kept if they are nearly those of its arms. */
  deck(): Deck {
    const responses = this.#responses;
    const prior = this.space.use(ContentPrior);
    const events = responses.survey();
    this.#chosen ??= new Map([...this.#onTrial.chosen(this.#sample), ...this.#tried.chosen(this.#sample)]);
    const arms = Array.from(this.#chosen, ([item, inclusion]): Arm => {
      const { observed, expected } = responses.outcome(item);
      const rate = 1 / prior.mean(item, events) + expected;
      return { item, shape: 1 + observed, rate, onTrial: responses.onTrial(item, expected), inclusion };
    });
    const whole = arms.length === this.size;
    if (!this.#deck?.standsFor(arms, whole)) this.#deck = new Deck(arms, whole);
    return this.#deck;
  }

  #prepare(): void {
    const bytes = this.space.index.keys.length / 8;
    if (this.#counted.length < bytes) this.#counted = grown(this.#counted, bytes);
    this.#responses.survey();
  }

  #mayBeMadeUp(item: number): boolean {
    const { catalogue } = this.space;
    const mixed = catalogue.described > 0 && catalogue.described < catalogue.count;
    return mixed && this.#popular.users(item) < WITNESSES && !catalogue.listing(item)?.record;
  }

  #count(item: number): void {
    const bit = 1 << (item & 7);
    if (this.#counted[item >> 3] & bit || !this.allowed(item) || this.#mayBeMadeUp(item)) return;
    this.#counted[item >> 3] |= bit;
    this.size++;
    this.#chosen = undefined;
    const responses = this.#responses;
    const { size } = this.space.index;
    const { observed, expected } = responses.outcome(item);
    if (!responses.onTrial(item, expected)) this.#tried.offer(item, observed / (1 + expected));
    // Shards count their arrivals apart, so ties go to the item that this process met last.
    else this.#onTrial.offer(item, size - responses.seniority(item) + item / size);
  }
}
