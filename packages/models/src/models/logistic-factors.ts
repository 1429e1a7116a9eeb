import { historyOrPopularity } from "../grounds.ts";
import type { ItemSpace } from "../item-space.ts";
import type { Allowed, Example, Grounds, Model, Opinion, Prediction } from "../model.ts";
import type { Circle } from "../portrait.ts";
import { Best } from "../ranking/best.ts";
import { Mixer } from "../ranking/mixer.ts";
import { NO_ITEM } from "../state/item-index.ts";
import { NumberTable } from "../state/number-table.ts";
import { VectorTable } from "../state/vector-table.ts";
import { type Taste, tasteOf } from "../taste.ts";
import { Factors } from "./factors.ts";
import { AVERAGE_AFFINITY, Popular } from "./popular.ts";

const LENGTH = 16;
/** The last place of an item's vector holds its bias. */
const BIAS = LENGTH - 1;
/** As many contacts as an example has, so that the link meets in a request what it was fitted to. */
const CONTACTS = 30;
/** A user's leaning is shrunk as if they had this many more average contacts. */
const PRIOR_CONTACTS = 3;
const INITIAL_NORM = 1;
/** An item's step is RATE / √(1 + users / SETTLED_USERS). */
const RATE = 0.3;
const SETTLED_USERS = 10;
/** L2 regularization. */
const DECAY = 0.02;

/** The link's weights before any event: of a constant, the user's leaning, the item's bias, and p·q. */
const PRIORS = [0, 3, 1, 1];
// A shard's row holds how far each weight has moved from its prior, and then two counts.
const MET = PRIORS.length;
const LIKED = MET + 1;
/** The link's step is 1 / √(contacts + 4), down to this, so that it follows a shop that changes. */
const LEAST_LINK_RATE = 0.005;
/** This many more items than a list needs are taken from `Factors`. */
const SPARE = 40;

/** 1 for a like, a purchase or a rating of at least the shop's mean. 0 for a dislike, a low rating or a mere look. */
function outcomeOf(affinity: number): number {
  return Number(affinity >= AVERAGE_AFFINITY);
}

/**
 * P(u likes i | u meets i) = σ(w·[1, leaning_u, b_i, p_u·q_i]), trained by log loss. With r_j the outcome of a contact
 * less the mean outcome, leaning = Σ_j r_j / (n + 3) and p = Σ_j r_j q_j / √n. The link w is fitted to each outcome
 * before the item learns it, which calibrates it. A list is ordered by log P(meets) + log P(likes | meets), and
 * `Factors` gives the first term.
 */
export class LogisticFactors implements Model {
  readonly #popular: Popular;
  readonly #factors: Factors;
  readonly #vectors: VectorTable;
  readonly #mixer: Mixer;
  readonly #links: NumberTable;
  /** What the link weighs. */
  readonly #inputs = Float64Array.of(1, 0, 0, 0);
  /** The user's vector, with 0 in the place of the bias. */
  readonly #user: number;

  constructor(private readonly space: ItemSpace) {
    this.#popular = space.use(Popular);
    this.#factors = space.use(Factors);
    this.#vectors = space.declare("logistic-factors", new VectorTable(space.index, space.heap, LENGTH));
    this.#mixer = new Mixer(space.heap, this.#vectors);
    this.#links = space.declare("logistic-links", new NumberTable(space.index, 0, LIKED + 1));
    this.#user = space.heap.allocate(LENGTH);
  }

  learn({ shard, item, first, affinity, strength, gain, previousRating, context }: Example): void {
    const before = Number.isNaN(previousRating) ? strength - gain : this.#popular.affinityOf(previousRating);
    const change = outcomeOf(affinity) - (first ? 0 : outcomeOf(before));
    if (!first && change === 0) return;
    const users = this.#popular.users(item);
    const fresh = first && users === 1;
    if (fresh) this.#vectors.randomize(item, BIAS, INITIAL_NORM);

    this.#foldIn(context, item);
    const probability = this.#probability(item);
    // The first contact stepped by outcome - probability, so a changed outcome owes only the difference.
    const error = first ? change - probability : change;
    const link = this.#links.shardRows[shard];
    link[MET] += Number(first);
    link[LIKED] += change;
    const linkRate = Math.max(LEAST_LINK_RATE, 1 / Math.sqrt(link[MET] + 4));
    for (let k = 0; k < PRIORS.length; k++) link[k] += linkRate * error * this.#inputs[k];
    this.#links.touch(shard, NO_ITEM, linkRate);

    const { f32, kernel } = this.space.heap;
    const rate = RATE / Math.sqrt(1 + users / SETTLED_USERS);
    f32[this.#user + BIAS] = 1;
    kernel.mix(this.#vectors.at(item), 1 - rate * DECAY, this.#user, rate * error, LENGTH);
    this.#vectors.touch(shard, item, fresh ? 1 : (rate * error) ** 2);
  }

  recommend(taste: Taste): Opinion {
    const meeting = this.#factors.recommend(taste);
    this.#foldIn(taste, NO_ITEM);
    const score = (item: number): number => meeting.score(item) + Math.log(this.#probability(item));
    const candidates = (count: number, allowed: Allowed): number[] => {
      const best = new Best(this.space.index, count, allowed);
      for (const item of meeting.candidates(count + SPARE, allowed)) best.offer(item, score(item));
      return best.take();
    };
    const grounds = (item: number): Grounds => {
      const whole = this.#probability(item);
      const parts = this.#factors.partsOf(taste, item).map((part, k) => {
        this.#foldIn(taste, taste.items[k]);
        return part + Math.log(whole / this.#probability(item));
      });
      this.#foldIn(taste, NO_ITEM);
      return historyOrPopularity(taste, parts);
    };
    return { candidates, score, grounds };
  }

  /** Where all outcomes are alike, as in a shop that sends only purchases, they say nothing of which items are. */
  resemble(basket: Taste): Opinion {
    return this.#factors.resemble(basket);
  }

  predict({ user }: Circle, items: readonly number[]): Prediction[] {
    this.#foldIn(tasteOf(user), NO_ITEM);
    return items.map((item) => ({ probability: this.#probability(item) }));
  }

  /** For the user who was last folded in. Logits are kept within 20 of 0, so that nothing is quite certain. */
  #probability(item: number): number {
    const { heap, index } = this.space;
    const link = this.#links.shardRows[index.owners[item]];
    const at = this.#vectors.at(item);
    this.#inputs[2] = heap.f32[at + BIAS];
    this.#inputs[3] = heap.kernel.dot(this.#user, at, LENGTH);
    let logit = 0;
    for (let k = 0; k < PRIORS.length; k++) logit += (PRIORS[k] + link[k]) * this.#inputs[k];
    return 1 / (1 + Math.exp(-Math.max(-20, Math.min(logit, 20))));
  }

  /** Sets the user's vector and leaning. The item that is being learned must not predict itself. */
  #foldIn(taste: Taste, leftOut: number): void {
    const mean = (this.#links.total(LIKED) + 1) / (this.#links.total(MET) + 2);
    const count = Math.min(taste.length, CONTACTS);
    const share = 1 / Math.sqrt(count);
    let sum = 0;
    for (let k = 0; k < count; k++) {
      if (taste.items[k] === leftOut) continue;
      const residual = outcomeOf(taste.affinities[k]) - mean;
      this.#mixer.add(taste.items[k], share * residual);
      sum += residual;
    }
    this.#mixer.pour(this.#user);
    this.space.heap.f32[this.#user + BIAS] = 0;
    this.#inputs[1] = sum / (count + PRIOR_CONTACTS);
  }
}
