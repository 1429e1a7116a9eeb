import type { ShopEvent } from "@eddy/contracts";
import type { ModelName, OfflineEngine } from "@eddy/engine";
import { isRating, type Judge } from "./judge.ts";
import { scoreCharacter, scoreHits } from "./metrics/lists.ts";
import { type Guess, scoreRatings } from "./metrics/ratings.ts";
import type { Scorecard } from "./metrics/scorecard.ts";
import { userByUser } from "./order.ts";
import { Past } from "./past.ts";
import type { Segment } from "./report/report.ts";
import type { Round } from "./splits.ts";

/** Events sent at a time, as in a bulk load. The ranker studies a share that depends on it. */
const BATCH = 5000;

export interface Exam {
  judge: Judge;
  k: number;
  cards: ReadonlyMap<ModelName, Record<Segment, Scorecard>>;
  /** Hears how many more events have been trained or tested on. */
  advance(events: number): void;
}

/** Trains one engine, questions each of its models, and marks the answers. */
export class Examiner {
  readonly #past: Past;

  constructor(
    private readonly engine: OfflineEngine,
    private readonly exam: Exam,
  ) {
    this.#past = new Past(exam.judge);
  }

  async train(given: readonly ShopEvent[]): Promise<void> {
    const events = this.engine.takesUserByUser ? userByUser(given) : given;
    for (let at = 0; at < events.length; at += BATCH) {
      const batch = events.slice(at, at + BATCH);
      for (const event of batch) this.#past.add(event);
      await this.engine.send(batch);
      this.exam.advance(batch.length);
    }
  }

  async test({ rank, rate }: Round): Promise<void> {
    for (const [userId, events] of Map.groupBy(rank, (event) => event.userId)) {
      await this.#testList(userId, events);
      this.exam.advance(events.length);
    }
    for (const [userId, events] of Map.groupBy(rate, (event) => event.userId)) {
      await this.#testRatings(userId, events);
      this.exam.advance(events.length);
    }
  }

  async #testList(userId: string, events: readonly ShopEvent[]): Promise<void> {
    const { judge, k, cards } = this.exam;
    const past = this.#past;
    // Lists leave out what is seen, so that cannot be a right answer.
    const unseen = events.filter((event) => judge.meets(event) && !past.hasSeen(event));
    const relevant = new Set(unseen.map(({ itemId }) => itemId));
    for (const event of unseen) if (!judge.likes(event)) relevant.delete(event.itemId);
    if (relevant.size === 0) return;

    const fresh = new Set([...relevant].filter((itemId) => !past.knowsItem(itemId)));
    const context = { relevant, obvious: await this.#list(userId, "popular"), history: past.itemsOf(userId), past };
    for (const [model, { all, newUsers, newItems }] of cards) {
      const list = await this.#list(userId, model);
      const fractions = { ...scoreHits(list, relevant, k), ...scoreCharacter(list, context) };
      all.addList(userId, list, fractions);
      if (!past.knowsUser(userId)) newUsers.addList(userId, list, fractions);
      if (fresh.size > 0) newItems.addList(userId, [], scoreHits(list, fresh, k));
    }
  }

  async #testRatings(userId: string, events: readonly ShopEvent[]): Promise<void> {
    const { judge, k, cards } = this.exam;
    const past = this.#past;
    const ratings = events.filter((event) => isRating(event) && !past.hasRated(event));
    // The newest rating of an item stands.
    const actual = new Map(ratings.map(({ itemId, value }) => [itemId, value as number]));
    if (actual.size === 0) return;

    const able = this.engine.predictor.modelsThat("predict");
    const mark = (card: Scorecard, guesses: readonly Guess[]): void => {
      if (guesses.length > 0) card.addRatings(userId, guesses.length, scoreRatings(guesses, judge, k));
    };
    for (const [model, { all, newUsers, newItems }] of cards) {
      const predictions = able.includes(model) ? await this.engine.predict(userId, [...actual.keys()], { model }) : [];
      const guesses = [...actual].map(([itemId, actual], at) => ({
        itemId,
        actual,
        predicted: predictions[at]?.rating,
      }));
      const fresh = guesses.filter(({ itemId }) => !past.knowsItem(itemId));
      mark(all, guesses);
      mark(newItems, fresh);
      if (!past.knowsUser(userId)) mark(newUsers, guesses);
    }
  }

  async #list(userId: string, model: ModelName): Promise<string[]> {
    const list = await this.engine.recommend(userId, { model, n: this.exam.k });
    return list.map(({ itemId }) => itemId);
  }
}
