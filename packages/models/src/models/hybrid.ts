import type { ItemSpace } from "../item-space.ts";
import type { Allowed, Model, Opinion } from "../model.ts";
import { Best } from "../ranking/best.ts";
import { Ranker } from "../ranking/ranker.ts";
import type { Taste } from "../taste.ts";
import { Factors } from "./factors.ts";
import { ItemKnn } from "./item-knn.ts";
import { Popular } from "./popular.ts";
import { Trending } from "./trending.ts";

const T = (name: string, value: number): number => Number(process.env[name] ?? value);
const C = T("C", 1);
const MAX_ROWS = 4096;
const FIXED_POINT = 1024;

export class Hybrid implements Model {
  readonly #knn: ItemKnn;
  readonly #factors: Factors;
  readonly #popular: Popular;
  readonly #trending: Trending;
  readonly #ranker: Ranker;

  constructor(private readonly space: ItemSpace) {
    this.#knn = space.use(ItemKnn);
    this.#factors = space.use(Factors);
    this.#popular = space.use(Popular);
    this.#trending = space.use(Trending);
    const prior = [0.2, 0.2, 0.1, 0.3, 0.1, 0.1, 0.1, 0, 0.5, 0, 0.1, 0.3, 0, 0.1, 0.2, 0.2, 0, 0, 0, 0, 0];
    this.#ranker = space.declare("ranker", new Ranker(space.shards, space.heap, prior, MAX_ROWS));
  }

  recommend(taste: Taste): Opinion {
    const scores = new Map<number, number>();
    return {
      candidates: (count, allowed) => {
        const { items, describe } = this.#nominate(taste, count, allowed);
        describe();
        const best = new Best(this.space.index, count, () => true);
        this.#ranker.score(items.length).forEach((score, row) => {
          scores.set(items[row], score);
          best.offer(items[row], score);
        });
        return best.take();
      },
      score: (item) => scores.get(item) ?? 0,
    };
  }

  resemble(basket: Taste): Opinion {
    return this.#knn.resemble(basket);
  }

  study(taste: Taste, allowed: Allowed, chosen: number): Buffer | undefined {
    const { items, describe } = this.#nominate(taste, 0, allowed);
    const place = items.indexOf(chosen);
    if (place < 0) return undefined;
    [items[0], items[place]] = [chosen, items[0]];
    describe();
    const { features, width } = this.#ranker;
    const { f32 } = this.space.heap;
    const lesson = Buffer.allocUnsafe(2 * items.length * width);
    const view = new DataView(lesson.buffer, lesson.byteOffset);
    for (let k = 0; k < lesson.length / 2; k++) view.setInt16(2 * k, FIXED_POINT * f32[features + k], true);
    return lesson;
  }

  absorb(lesson: Buffer): void {
    const { features, width } = this.#ranker;
    const { f32 } = this.space.heap;
    const view = new DataView(lesson.buffer, lesson.byteOffset);
    for (let k = 0; k < lesson.length / 2; k++) f32[features + k] = view.getInt16(2 * k, true) / FIXED_POINT;
    this.#ranker.learn(lesson.length / 2 / width);
  }

  #nominate(taste: Taste, count: number, allowed: Allowed): { items: number[]; describe(): void } {
    const knn = this.#knn.recommend(taste);
    const factors = this.#factors.recommend(taste);
    const popular = this.#popular.recommend();
    const trending = this.#trending.recommend();
    const chosen = new Set<number>();
    const add = (opinion: Opinion, n: number): void => {
      for (const item of opinion.candidates(Math.ceil(n * C), allowed)) chosen.add(item);
    };
    add(knn, Math.max(50, count));
    add(knn.regression, 60);
    add(factors, 40);
    add(popular, Math.max(15, count));
    for (const board of this.#trending.leaderboards) add(board, 20);
    const items = [...chosen];
    const describe = (): void => {
      const { f32 } = this.space.heap;
      const { features, width } = this.#ranker;
      let session = 0;
      for (let k = 0; k < taste.length; k++) session += taste.inSession[k];
      const context = [
        1,
        Math.log(1 + taste.contacts) / 3,
        Math.log(1 + session) / 2,
        Math.log(1 + taste.idle / 600_000) / 4,
      ];
      items.forEach((item, row) => {
        const at = features + row * width;
        knn.describe(item, f32, at);
        factors.describe(item, f32, at + 8);
        popular.describe(item, f32, at + 10);
        trending.describe(item, f32, at + 13);
        for (let k = 0; k < 4; k++) f32[at + 17 + k] = context[k];
      });
    };
    return { items, describe };
  }
}
