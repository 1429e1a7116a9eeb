import { SKETCH, sketchItem, sketchUser } from "../content/sketch.ts";
import type { ItemSpace } from "../item-space.ts";
import type { Exercise, Model, Opinion, Prediction } from "../model.ts";
import type { Circle } from "../portrait.ts";
import { Panel, type Ruling } from "../ranking/panel.ts";
import { NO_ITEM } from "../state/item-index.ts";
import { type Taste, tasteOf } from "../taste.ts";
import type { Trait } from "../traits.ts";
import { Factors } from "./factors.ts";
import { Popular } from "./popular.ts";
import { Trending } from "./trending.ts";

/** A lesson holds the chosen item and this many of its rivals. */
const RIVALS = 15;
/** The user's latest contacts whose labels are summed. */
const LABELLED = 8;
/** The network is large beside an item's row, so a lesson counts as only this much change towards publishing it. */
const CHANGE_PER_LESSON = 0.0002;
/** The weights, before any lesson, of the overlap of labels, a constant, and the user's contacts. */
const PRIORS = [0.5, 0, 0];

/**
 * One network, a `Ranker`, over a stack of the item's embedding, labels, popularity and trend, the user's traits, and
 * how well the user's embedding and labels match the item's. The embeddings are those that `Factors` learns.
 */
export class Neural implements Model {
  readonly readsTraits = true;
  readonly #factors: Factors;
  readonly #panel: Panel;

  constructor(private readonly space: ItemSpace) {
    this.#factors = space.use(Factors);
    const stacked = new Array<number>(2 * SKETCH + this.#factors.factorsOf(NO_ITEM).length).fill(0);
    this.#panel = new Panel(space, {
      table: "neural",
      sources: { factors: Factors, popular: Popular, trending: Trending },
      groups: [
        { name: "labels", kind: "content", from: 0, to: 1 },
        { name: "traits", kind: "profile", from: PRIORS.length, to: PRIORS.length + SKETCH },
      ],
      priors: [...PRIORS, ...stacked],
      changePerLesson: CHANGE_PER_LESSON,
    });
  }

  recommend(taste: Taste, circle?: Circle): Opinion {
    return this.#consult(taste, circle?.traits ?? []);
  }

  resemble(basket: Taste): Opinion {
    return this.#factors.resemble(basket);
  }

  /** The chance that the user's next choice is the item, if it is that or one of their candidates. */
  predict({ user, traits }: Circle, items: readonly number[]): Prediction[] {
    const ruling = this.#consult(tasteOf(user), traits);
    const seen = new Set(user.stances.map(({ item }) => item));
    const rivals = ruling.nominate(0, (item) => this.space.catalogue.servable[item] === 1 && !seen.has(item));
    const scores = ruling.scores([...rivals, ...items]);
    return items.map((item, k) => {
      const own = scores[rivals.length + k];
      const odds = rivals.reduce((sum, rival, row) => (rival === item ? sum : sum + Math.exp(scores[row] - own)), 0);
      return { probability: 1 / (1 + odds) };
    });
  }

  /** Rivals are taken at even steps among the candidates, from a start that varies with the user. */
  study(exercise: Exercise): Buffer | undefined {
    const { taste, traits, chosen } = exercise;
    const ruling = this.#consult(taste, traits);
    const rivals = ruling.rivals(exercise);
    if (!rivals) return undefined;
    const step = Math.ceil(rivals.length / RIVALS);
    return ruling.lesson([chosen, ...rivals.filter((_, k) => (k + taste.contacts) % step === 0)]);
  }

  absorb(lesson: Buffer): void {
    this.#panel.ranker.learn(lesson);
  }

  #consult(taste: Taste, traits: readonly Trait[]): Ruling {
    const user = sketchUser(traits);
    const liked = this.#likedLabels(taste);
    const likedWithout: Float32Array[] = [];
    return this.#panel.consult(taste, {
      describe: (items, first, step) => {
        const { f32 } = this.space.heap;
        items.forEach((item, row) => {
          const at = first + row * step;
          const labels = this.#labelsOf(item);
          f32[at] = overlap(labels, liked);
          f32[at + 1] = 1;
          f32[at + 2] = Math.log(1 + taste.contacts) / 3;
          const stack = at + PRIORS.length;
          f32.set(user, stack);
          f32.set(labels, stack + SKETCH);
          f32.set(this.#factors.factorsOf(item), stack + 2 * SKETCH);
        });
      },
      omit: (item) => (contact, at) => {
        if (contact >= LABELLED) return;
        likedWithout[contact] ??= this.#likedLabels(taste, contact);
        this.space.heap.f32[at] = overlap(this.#labelsOf(item), likedWithout[contact]);
      },
    });
  }

  #labelsOf(item: number): Float32Array {
    return sketchItem(this.space.catalogue.listing(item)?.record);
  }

  #likedLabels({ items, affinities, length }: Taste, leftOut?: number): Float32Array {
    const mean = new Float32Array(SKETCH);
    const count = Math.min(length, LABELLED);
    for (let contact = 0; contact < count; contact++) {
      if (contact === leftOut) continue;
      const labels = this.#labelsOf(items[contact]);
      for (let k = 0; k < SKETCH; k++) mean[k] += (Math.min(affinities[contact], 1) * labels[k]) / count;
    }
    return mean;
  }
}

function overlap(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let k = 0; k < SKETCH; k++) sum += a[k] * b[k];
  return sum;
}
