import { Resemblance } from "../content/resemblance.ts";
import { Untouched } from "../content/untouched.ts";
import { type Influence, influenceOf } from "../inspection/influence.ts";
import type { ItemSpace } from "../item-space.ts";
import type { Allowed, Exercise, Model, Opinion, Prediction } from "../model.ts";
import type { Circle } from "../portrait.ts";
import { Panel, type Ruling } from "../ranking/panel.ts";
import type { Ranker } from "../ranking/ranker.ts";
import { RatingBlend } from "../ratings/rating-blend.ts";
import type { Taste } from "../taste.ts";
import { Factors } from "./factors.ts";
import { ItemKnn } from "./item-knn.ts";
import { Popular } from "./popular.ts";
import { Trending } from "./trending.ts";

/** A constant, and what is known of the user. They are alike for all candidates, and act through the hidden layer. */
const USER_FEATURES = 5;
const TEN_MINUTES = 600_000;

/** Candidates from every source, ordered by a ranker that learns online which of their features matter here. */
export class Hybrid implements Model {
  readonly #panel: Panel;
  readonly #untouched: Untouched;
  readonly #ratings: RatingBlend;

  constructor(private readonly space: ItemSpace) {
    const sources = { "item-knn": ItemKnn, factors: Factors, popular: Popular, trending: Trending };
    const priors = new Array<number>(USER_FEATURES).fill(0);
    this.#panel = new Panel(space, { table: "ranker", sources, priors, changePerLesson: 1 });
    this.#untouched = space.use(Untouched);
    this.#ratings = space.use(RatingBlend);
  }

  recommend(taste: Taste): Opinion {
    return this.#untouched.refine(this.#consult(taste), taste);
  }

  predict({ user }: Circle, items: readonly number[], k?: number): Prediction[] {
    return this.#ratings.predict(user, items, k);
  }

  /** The ranker learns what comes next, which is not what is alike. So this is plain similarity. */
  resemble(basket: Taste): Opinion {
    return this.space.use(Resemblance).resemble(basket);
  }

  study(exercise: Exercise): Buffer | undefined {
    const ruling = this.#consult(exercise.taste);
    const rivals = ruling.rivals(exercise);
    return rivals && ruling.lesson([exercise.chosen, ...rivals]);
  }

  absorb(lesson: Buffer): void {
    this.#panel.ranker.learn(lesson);
  }

  get ranker(): Ranker {
    return this.#panel.ranker;
  }

  /** What each feature does among this user's candidates. Undefined if there are none to choose between. */
  survey(taste: Taste, allowed: Allowed): Influence[] | undefined {
    const ruling = this.#consult(taste);
    const rows = ruling.scores(ruling.nominate(0, allowed)).length;
    return rows > 1 ? influenceOf(this.ranker, this.space.heap, rows) : undefined;
  }

  #consult(taste: Taste): Ruling {
    const user = this.#describeUser(taste);
    return this.#panel.consult(taste, {
      describe: ({ length }, first, step) => {
        const { f32 } = this.space.heap;
        for (let k = 0; k < USER_FEATURES; k++) {
          const value = user[k];
          for (let at = first + k, end = at + length * step; at < end; at += step) f32[at] = value;
        }
      },
    });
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
