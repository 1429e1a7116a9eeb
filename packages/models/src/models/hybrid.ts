import { LIMITS } from "@eddy/contracts";
import { Resemblance } from "../content/resemblance.ts";
import type { ItemSpace } from "../item-space.ts";
import type { Allowed, Evidence, Model, Opinion, Part, Prediction, Source } from "../model.ts";
import type { Circle } from "../portrait.ts";
import { Best } from "../ranking/best.ts";
import { Ranker } from "../ranking/ranker.ts";
import { RatingBlend } from "../ratings/rating-blend.ts";
import type { Taste } from "../taste.ts";
import { Factors } from "./factors.ts";
import { ItemKnn } from "./item-knn.ts";
import { Popular } from "./popular.ts";
import { Trending } from "./trending.ts";

const SOURCES: readonly Part<Source>[] = [ItemKnn, Factors, Popular, Trending];
const MOST_CANDIDATES = SOURCES.length * LIMITS.listLength;
/** A constant, and what is known of the user. They are alike for all candidates, and act through the hidden layer. */
const USER_FEATURES = 5;
const TEN_MINUTES = 600_000;

/** Candidates from every source, ordered by a ranker that learns online which of their features matter here. */
export class Hybrid implements Model {
  readonly #sources: Source[];
  readonly #ranker: Ranker;
  readonly #ratings: RatingBlend;

  constructor(private readonly space: ItemSpace) {
    this.#sources = SOURCES.map((source) => space.use(source));
    const priors = [...this.#sources.flatMap((source) => source.priors), ...new Array(USER_FEATURES).fill(0)];
    this.#ranker = space.declare("ranker", new Ranker(space.shards, space.heap, priors, MOST_CANDIDATES));
    this.#ratings = space.use(RatingBlend);
  }

  recommend(taste: Taste): Opinion {
    const evidence = this.#sources.map((source) => source.recommend(taste));
    let items: number[] = [];
    let scores: number[] = [];
    const candidates = (count: number, allowed: Allowed): number[] => {
      items = nominate(evidence, count, allowed);
      this.#describe(taste, evidence, items);
      scores = this.#ranker.score(items.length);
      const best = new Best(this.space.index, count, allowed);
      for (let row = 0; row < items.length; row++) best.offer(items[row], scores[row]);
      return best.take();
    };
    return { candidates, score: (item) => scores[items.indexOf(item)] };
  }

  predict({ user }: Circle, items: readonly number[], k?: number): Prediction[] {
    return this.#ratings.predict(user, items, k);
  }

  /** The ranker learns what comes next, which is not what is alike. So this is plain similarity. */
  resemble(basket: Taste): Opinion {
    return this.space.use(Resemblance).resemble(basket);
  }

  warm(basket: readonly number[], count: number): boolean {
    return basket.length > 0 && this.space.use(Resemblance).warm(basket, count);
  }

  /** If no source nominated the chosen item, no ranking could have found it, and there is nothing to learn. */
  study(taste: Taste, allowed: Allowed, chosen: number): Buffer | undefined {
    const evidence = this.#sources.map((source) => source.recommend(taste));
    const items = nominate(evidence, 0, allowed);
    const place = items.indexOf(chosen);
    if (place < 0) return undefined;
    [items[0], items[place]] = [chosen, items[0]];
    this.#describe(taste, evidence, items);
    return this.#ranker.toLesson(items.length);
  }

  absorb(lesson: Buffer): void {
    this.#ranker.learn(lesson);
  }

  #describe(taste: Taste, evidence: readonly Evidence[], items: readonly number[]): void {
    const { f32 } = this.space.heap;
    const { features, width } = this.#ranker;
    let column = features;
    evidence.forEach((source, k) => {
      for (let row = 0; row < items.length; row++) source.describe(items[row], f32, column + row * width);
      column += this.#sources[k].priors.length;
    });
    const user = this.#describeUser(taste);
    for (let row = 0; row < items.length; row++) {
      for (let k = 0; k < USER_FEATURES; k++) f32[column + row * width + k] = user[k];
    }
  }

  #describeUser(taste: Taste): number[] {
    const popular = this.space.use(Popular);
    let session = 0;
    let fame = 0;
    const latest = Math.min(taste.length, 8);
    for (let k = 0; k < taste.length; k++) session += taste.inSession[k];
    for (let k = 0; k < latest; k++) fame += Math.log(1 + popular.users(taste.items[k])) / latest;
    return [
      1,
      Math.log(1 + taste.contacts) / 3,
      Math.log(1 + session) / 2,
      Math.log(1 + taste.idle / TEN_MINUTES) / 4,
      fame / 2,
    ];
  }
}

export function nominate(evidence: readonly Evidence[], count: number, allowed: Allowed): number[] {
  const items = new Set<number>();
  for (const source of evidence) for (const item of source.nominate(count, allowed)) items.add(item);
  return [...items];
}
