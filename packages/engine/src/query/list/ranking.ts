import { LIMITS } from "@eddy/contracts";
import { type Allowed, type Grounds, marginalOrder, type Opinion } from "@eddy/models";
import type { Learner } from "../../learner.ts";
import { IGNORED_AFTER, type Shown } from "../../user/state/impressions.ts";
import { type Adviser, type Choice, take } from "./choices.ts";
import type { Gate } from "./gate.ts";
import type { ListRequest } from "./list-request.ts";

/** A list that is reordered is chosen from this many more items than it holds. */
const SPARE = 200;

/** How many more items than the list holds a model is asked for, if the user has ignored none. */
function spareItems({ diversity, popularity, boosts }: ListRequest): number {
  return diversity || popularity || boosts?.length ? SPARE : 0;
}

/**
 * The part of a list that does not explore: a model's order, bent by the request. Scores have no common scale, so
 * each rule gives an item a factor that divides its place: with a factor of 3, the 30th item comes about 10th.
 */
export class Ranking {
  readonly #model: Adviser;
  readonly #filler: Adviser;

  constructor(
    private readonly learner: Learner,
    private readonly gate: Gate,
    private readonly request: ListRequest,
    opinion: Opinion,
    private readonly ignored: readonly Shown[],
  ) {
    const { model: source, explain, candidates } = request;
    const choose = (item: number): Choice => ({
      item,
      score: opinion.score(item),
      source,
      grounds: explain ? (): Grounds | undefined => opinion.grounds?.(item) : undefined,
    });
    // Scores of two models do not compare, so what only fills the list scores 0.
    const fill = (item: number): Choice => ({ item, score: 0, source: "popular" });
    this.#model = { opinion, choose };
    this.#filler = {
      opinion: learner.popular.recommend(),
      // A model may have a view of a candidate that it would not have found by itself.
      choose: candidates ? (item) => (opinion.score(item) ? choose(item) : fill(item)) : fill,
    };
  }

  /** Claims up to `count` items. */
  take(count: number): Choice[] {
    const { request, gate } = this;
    if (count === 0) return [];
    const spare = spareItems(request) + this.ignored.length;
    const pool = this.#best(request.candidates?.length ?? Math.min(count + spare, LIMITS.listLength), gate.allowed);
    if (request.candidates) pool.sort((a, b) => b.score - a.score);
    else if (spare === 0) return pool;

    // So that a strong boost reaches items however far down they are.
    for (const { filter, factor } of request.boosts ?? []) {
      const selection = gate.selections.of(filter);
      const boosted = (item: number): boolean => selection.has(item) && gate.allowed(item);
      if (factor > 1) pool.push(...this.#best(count, Object.assign(boosted, { among: () => selection.few() })));
    }
    const chosen = this.#vary(this.#reorder(pool), count);
    for (const { item } of pool) gate.release(item);
    for (const { item } of chosen) gate.claim(item);
    return chosen;
  }

  #best(count: number, allowed: Allowed): Choice[] {
    const choices = take(this.gate, this.#model, count, allowed);
    return choices.length < count
      ? choices.concat(take(this.gate, this.#filler, count - choices.length, allowed))
      : choices;
  }

  #reorder(pool: readonly Choice[]): Choice[] {
    const { space, popular } = this.learner;
    const { boosts = [], popularity = 0 } = this.request;
    const selections = boosts.map(({ filter }) => this.gate.selections.of(filter));
    const shown = new Map(this.ignored.map(({ itemKey, times }) => [space.index.find(itemKey), times]));
    const placed = pool.map((choice, place) => {
      const matching = boosts.filter((_, k) => selections[k].has(choice.item));
      const times = shown.get(choice.item);
      const factor =
        matching.reduce((product, boost) => product * boost.factor, 1) *
        (1 + popular.users(choice.item)) ** popularity *
        (times === undefined ? 1 : 0.4 ** (1 + times - IGNORED_AFTER));
      if (matching.length > 0) choice.boosts = matching;
      return { choice, place: (place + 1) / factor };
    });
    return placed.sort((a, b) => a.place - b.place).map(({ choice }) => choice);
  }

  #vary(pool: readonly Choice[], count: number): Choice[] {
    const { diversity } = this.request;
    if (!diversity) return pool.slice(0, count);
    const items = pool.map(({ item }) => item);
    return marginalOrder(this.learner.space, items, count, diversity).map((place) => pool[place]);
  }
}
