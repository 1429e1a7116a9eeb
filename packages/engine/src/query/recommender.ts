import type { Item } from "@eddy/contracts";
import { type Allowed, type Circle, grown, keyOf, type Model, type ModelName, type Opinion, Taste } from "@eddy/models";
import type { Learner } from "../learner.ts";
import { readHead } from "../user/layout.ts";
import { Explorer, type StrategyName } from "./explorer.ts";
import { type ReaderOf, readCircle } from "./portraits.ts";
import type { Visitor } from "./visitors.ts";

export interface ListRequest {
  n: number;
  model: ModelName;
  seen: "exclude" | "include";
  exclude: readonly string[];
  category: string | undefined;
  /** The share of slots to explore with. */
  explore: number;
  strategy?: StrategyName;
  /** The items that the list should resemble. If there are none, the list is for the visitor. */
  basket: readonly string[];
}

export interface Recommendation {
  itemId: string;
  score: number;
  /** The model that chose the item, or `explore`. */
  source: string;
  record: Item | undefined;
}

/** Makes lists from a replica. It changes no state, so with no exploring the same state gives the same list. */
export class Recommender {
  /** An item is left out of the current list if its stamp is the current one. */
  #stamps = new Float64Array(0);
  #stamp = 0;

  readonly #explorer: Explorer;

  constructor(private readonly learner: Learner) {
    this.#explorer = new Explorer(learner);
    learner.space.index.onGrow((capacity) => {
      this.#stamps = grown(this.#stamps, capacity);
    });
  }

  /** What a list needs beyond its visitor. Undefined, at no cost, for a model that reads neither peers nor traits. */
  circleFor(userId: string, name: ModelName, readerOf: ReaderOf, strategy?: StrategyName): Promise<Circle> | undefined {
    const model = this.learner.models.get(name) as Model;
    if (strategy && this.#explorer.readsTraits(strategy)) {
      return readCircle(this.learner, readerOf, userId, { peers: model.peers?.bind(model), readsTraits: true });
    }
    return model.peers || model.readsTraits ? readCircle(this.learner, readerOf, userId, model) : undefined;
  }

  recommend(request: ListRequest, visitor: Visitor, random: () => number): Recommendation[] {
    const { learner } = this;
    const { n } = request;
    const { taste, allowed } = this.#prepare(request, visitor);
    const model = learner.models.get(request.model) as Model;
    const forBasket = request.basket.length > 0;
    const opinion = forBasket && model.resemble ? model.resemble(taste) : model.recommend(taste, visitor.circle);

    // Rounding by chance keeps the share exact on average, even for lists of one.
    const slots = request.explore > 0 ? Math.min(n, Math.floor(n * request.explore + random())) : 0;
    const list = this.#take(opinion, n - slots, allowed, request.model);
    // Scores of two models do not compare, so what only fills the list scores 0.
    for (const filler of this.#take(learner.popular.recommend(), n - slots - list.length, allowed, "popular")) {
      list.push({ ...filler, score: 0 });
    }
    // Explored items are spread through the list, and the last of them closes it.
    const draw = this.#explorer.draw(request.strategy ?? "thompson", {
      taste,
      circle: visitor.circle,
      allowed,
      slots,
      random,
    });
    this.#take(draw, slots, allowed, "explore").forEach((explored, k) => {
      list.splice(Math.ceil(((k + 1) * n) / slots) - 1, 0, { ...explored, score: 0 });
    });
    return list;
  }

  #prepare(request: ListRequest, { head: bytes, seenEarlier }: Visitor): { taste: Taste; allowed: Allowed } {
    const { learner } = this;
    const { index, catalogue } = learner.space;
    const stamps = this.#stamps;
    const stamp = ++this.#stamp;
    const head = bytes && readHead(bytes);
    let taste = head ? learner.tasteOf(head, learner.trending.now) : new Taste();
    const unseenOnly = request.seen === "exclude";
    while (unseenOnly && head?.rest.more) stamps[index.find(head.rest.f64())] = stamp;
    for (const id of [...request.exclude, ...request.basket]) stamps[index.find(keyOf(id))] = stamp;
    if (request.basket.length > 0) taste = learner.basketOf(request.basket);
    const { category } = request;
    const allowed: Allowed = (item) =>
      stamps[item] !== stamp &&
      catalogue.servable[item] === 1 &&
      !(unseenOnly && seenEarlier?.has(index.keys[item])) &&
      (category === undefined || catalogue.listing(item)?.record?.categories?.includes(category) === true);
    return { taste, allowed };
  }

  #take(opinion: Opinion, count: number, allowed: Allowed, source: string): Recommendation[] {
    if (count === 0) return [];
    return opinion.candidates(count, allowed).map((item) => {
      this.#stamps[item] = this.#stamp;
      const { id, record } = this.learner.space.catalogue.listing(item) as { id: string; record: Item | undefined };
      return { itemId: id, score: opinion.score(item), source, record };
    });
  }
}
