import { LIMITS } from "@eddy/contracts";
import { SKETCH, sketchItem, sketchUser } from "../content/sketch.ts";
import type { ItemSpace } from "../item-space.ts";
import type { Allowed, Evidence, Model, Opinion, Prediction, Source } from "../model.ts";
import type { Circle } from "../portrait.ts";
import { Best } from "../ranking/best.ts";
import { Ranker } from "../ranking/ranker.ts";
import { NO_ITEM } from "../state/item-index.ts";
import { type Taste, tasteOf } from "../taste.ts";
import type { Trait } from "../traits.ts";
import { Factors } from "./factors.ts";
import { nominate } from "./hybrid.ts";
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
  readonly #sources: Source[];
  readonly #network: Ranker;

  constructor(private readonly space: ItemSpace) {
    this.#factors = space.use(Factors);
    this.#sources = [this.#factors, space.use(Popular), space.use(Trending)];
    const stacked = new Array<number>(2 * SKETCH + this.#factors.factorsOf(NO_ITEM).length).fill(0);
    const priors = [...this.#sources.flatMap((source) => source.priors), ...PRIORS, ...stacked];
    const rows = this.#sources.length * LIMITS.listLength;
    this.#network = space.declare("neural", new Ranker(space.shards, space.heap, priors, rows, CHANGE_PER_LESSON));
  }

  recommend(taste: Taste, circle?: Circle): Opinion {
    const evidence = this.#consult(taste);
    let items: number[] = [];
    let scores: number[] = [];
    const candidates = (count: number, allowed: Allowed): number[] => {
      items = nominate(evidence, count, allowed);
      this.#stack(taste, circle?.traits ?? [], evidence, items);
      scores = this.#network.score(items.length);
      const best = new Best(this.space.index, count, allowed);
      for (let row = 0; row < items.length; row++) best.offer(items[row], scores[row]);
      return best.take();
    };
    return { candidates, score: (item) => scores[items.indexOf(item)] };
  }

  resemble(basket: Taste): Opinion {
    return this.#factors.resemble(basket);
  }

  /** The chance that the user's next choice is the item, if it is that or one of their candidates. */
  predict({ user, traits }: Circle, items: readonly number[]): Prediction[] {
    const taste = tasteOf(user);
    const evidence = this.#consult(taste);
    const seen = new Set(user.stances.map(({ item }) => item));
    const rivals = nominate(evidence, 0, (item) => this.space.catalogue.servable[item] === 1 && !seen.has(item));
    this.#stack(taste, traits, evidence, [...rivals, ...items]);
    const scores = this.#network.score(rivals.length + items.length);
    return items.map((item, k) => {
      const own = scores[rivals.length + k];
      const odds = rivals.reduce((sum, rival, row) => (rival === item ? sum : sum + Math.exp(scores[row] - own)), 0);
      return { probability: 1 / (1 + odds) };
    });
  }

  /** Rivals are taken at even steps among the candidates, from a start that varies with the user. */
  study(taste: Taste, allowed: Allowed, chosen: number, traits: readonly Trait[]): Buffer | undefined {
    const evidence = this.#consult(taste);
    const nominees = nominate(evidence, 0, allowed);
    if (!nominees.includes(chosen)) return undefined;
    const step = Math.ceil(nominees.length / RIVALS);
    const items = [chosen, ...nominees.filter((item, k) => item !== chosen && (k + taste.contacts) % step === 0)];
    this.#stack(taste, traits, evidence, items);
    return this.#network.toLesson(items.length);
  }

  absorb(lesson: Buffer): void {
    this.#network.learn(lesson);
  }

  #consult(taste: Taste): Evidence[] {
    return this.#sources.map((source) => source.recommend(taste));
  }

  #stack(taste: Taste, traits: readonly Trait[], evidence: readonly Evidence[], items: readonly number[]): void {
    const { f32 } = this.space.heap;
    const { features, width } = this.#network;
    const user = sketchUser(traits);
    const liked = this.#likedLabels(taste);
    items.forEach((item, row) => {
      let at = features + row * width;
      evidence.forEach((source, k) => {
        source.describe(item, f32, at);
        at += this.#sources[k].priors.length;
      });
      const labels = this.#labelsOf(item);
      let overlap = 0;
      for (let k = 0; k < SKETCH; k++) overlap += labels[k] * liked[k];
      f32[at++] = overlap;
      f32[at++] = 1;
      f32[at++] = Math.log(1 + taste.contacts) / 3;
      f32.set(user, at);
      f32.set(labels, at + SKETCH);
      f32.set(this.#factors.factorsOf(item), at + 2 * SKETCH);
    });
  }

  #labelsOf(item: number): Float32Array {
    return sketchItem(this.space.catalogue.listing(item)?.record);
  }

  #likedLabels({ items, affinities, length }: Taste): Float32Array {
    const mean = new Float32Array(SKETCH);
    const count = Math.min(length, LABELLED);
    for (let contact = 0; contact < count; contact++) {
      const labels = this.#labelsOf(items[contact]);
      for (let k = 0; k < SKETCH; k++) mean[k] += (Math.min(affinities[contact], 1) * labels[k]) / count;
    }
    return mean;
  }
}
