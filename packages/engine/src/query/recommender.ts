import type { Item, Reason } from "@eddy/contracts";
import { bitsOf, keyOf, type Model, type Opinion, Taste } from "@eddy/models";
import { randomLcg } from "d3-random";
import type { Learner } from "../learner.ts";
import type { Shown } from "../user/state/impressions.ts";
import type { ReaderOf } from "./find-user.ts";
import { type Choice, take } from "./list/choices.ts";
import { itemsServed } from "./list/cursor.ts";
import { Explorer } from "./list/explorer.ts";
import { Gate } from "./list/gate.ts";
import type { ListRequest } from "./list/list-request.ts";
import { Ranking } from "./list/ranking.ts";
import { Reasons } from "./list/reasons.ts";
import type { Pause } from "./list/selections.ts";
import { unknownCandidates } from "./list/unknown-candidates.ts";
import { readPast } from "./past.ts";
import { readCircle } from "./portraits.ts";
import type { Visitor } from "./visitors.ts";

export interface Recommendation {
  itemId: string;
  key: number;
  score: number;
  /** The model that chose the item, or `explore`, `pin` or `candidates`. */
  source: string;
  record: Item | undefined;
  reason?: Reason;
  /** Of an explored item: the chance that such a draw holds it. Ask before anything else is done with the replica. */
  propensity?: () => number | undefined;
}

/** Makes lists from a replica. It changes no state, so with no exploring the same state gives the same list. */
export class Recommender {
  readonly #gate: Gate;
  readonly #explorer: Explorer;

  constructor(
    readonly learner: Learner,
    private readonly pause?: Pause,
  ) {
    this.#gate = new Gate(learner.space);
    this.#explorer = new Explorer(learner);
  }

  /**
   * Reads what a request needs of its visitor beyond their head, and gets its filters ready. Undefined, at no cost, if
   * there is nothing to do.
   */
  acquaint(visitor: Visitor, request: ListRequest, readerOf: ReaderOf, now: number): Promise<Visitor> | undefined {
    const { userId, head } = visitor;
    const model = this.#model(request);
    const rules = typeof request.seen === "string" ? undefined : request.seen;
    const readsTraits = model.readsTraits || (request.strategy && this.#explorer.readsTraits(request.strategy));
    const needsCircle = model.peers || readsTraits;
    const needsPast = rules || request.explain;
    const preparing = this.pause && this.#gate.selections.prepare(request, this.pause);
    if (userId === undefined || !(needsCircle || needsPast)) return preparing?.then(() => visitor);
    return Promise.all([
      needsCircle
        ? readCircle(this.learner, readerOf, userId, { peers: model.peers?.bind(model), readsTraits })
        : undefined,
      needsPast ? readPast(readerOf(userId), head, rules ?? [], now) : undefined,
      preparing,
    ]).then(([circle, past]) => ({ ...visitor, circle, past }));
  }

  recommend(request: ListRequest, visitor: Visitor, random: () => number): Recommendation[] {
    const { n, explore, strategy = "thompson" } = request;
    const { taste, ignored } = this.#open(request, visitor);
    const model = this.#model(request);
    const forBasket = request.basket.length > 0;
    const rank = (count: number): Choice[] => {
      if (count === 0) return [];
      const opinion = forBasket && model.resemble ? model.resemble(taste) : model.recommend(taste, visitor.circle);
      return new Ranking(this.learner, this.#gate, request, opinion, ignored).take(count);
    };

    const pins = this.#claimPins(request);
    const room = n - pins.length;
    const coldStart = strategy !== "thompson" && !forBasket && taste.contacts === 0;
    // Rounding by chance keeps the share exact on average, even for lists of one.
    const slots = coldStart ? room : explore > 0 ? Math.min(room, Math.floor(n * explore + random())) : 0;
    const choices = rank(room - slots);
    if (slots > 0) {
      const chance = explore > 0 ? random : randomLcg(bitsOf(keyOf(visitor.userId ?? "")));
      const explored = this.#explore(request, visitor, taste, slots, chance);
      choices.push(...rank(slots - explored.length));
      // Explored items are spread through the list, and the last of them closes it.
      explored.forEach((choice, k) => {
        choices.splice(Math.ceil(((k + 1) * room) / explored.length) - 1, 0, choice);
        // A propensity is worked out later, and among the items that the draw could choose from.
        this.#gate.release(choice.item);
      });
    }
    for (const { choice, place } of pins) choices.splice(place, 0, choice);

    const list = this.#present(choices, request, visitor);
    return request.candidates ? list.concat(unknownCandidates(this.learner.space, request)).slice(0, n) : list;
  }

  /** Whether the request lets the item into a list at all. */
  admits(request: ListRequest, visitor: Visitor, item: number): boolean {
    this.#open(request, visitor);
    return this.#gate.allowed(item);
  }

  #model({ model }: ListRequest): Model {
    return this.learner.models.get(model) as Model;
  }

  #open(request: ListRequest, visitor: Visitor): { taste: Taste; ignored: readonly Shown[] } {
    const { learner } = this;
    const { head } = visitor;
    const taste = head ? learner.tasteOf(head, learner.trending.now) : new Taste();
    this.#gate.open(request, visitor);
    return {
      taste: request.basket.length > 0 ? learner.basketOf(request.basket) : taste,
      ignored: head && request.sinkIgnored !== false ? head.ignored : [],
    };
  }

  /** The pins that are due by the end of this page, and that the request allows. */
  #claimPins({ pins, after, n }: ListRequest): { choice: Choice; place: number }[] {
    const claimed: { choice: Choice; place: number }[] = [];
    const served = pins ? itemsServed(after) : 0;
    for (const { itemId, position } of pins ?? []) {
      const item = this.learner.space.index.find(keyOf(itemId));
      const place = Math.max(position - served - 1, claimed.length);
      if (place >= n || !this.#gate.allowed(item)) continue;
      this.#gate.claim(item);
      claimed.push({ choice: { item, score: 0, source: "pin" }, place });
    }
    return claimed;
  }

  #explore(request: ListRequest, { circle }: Visitor, taste: Taste, slots: number, random: () => number): Choice[] {
    const occasion = { taste, circle, allowed: this.#gate.allowed, slots, random };
    const draw = this.#explorer.draw(request.strategy ?? "thompson", occasion);
    let draws = 0;
    const candidates: Opinion["candidates"] = (count, allowed) => {
      draws++;
      return draw.candidates(count, allowed);
    };
    // If items of one group met, so that it was drawn again, the strategy cannot tell the chance.
    const choose = (item: number): Choice => ({
      item,
      score: 0,
      source: "explore",
      propensity: () => (draws === 1 ? draw.propensity(item) : undefined),
    });
    return take(this.#gate, { opinion: { candidates }, choose }, slots);
  }

  #present(choices: readonly Choice[], request: ListRequest, { past }: Visitor): Recommendation[] {
    const { space } = this.learner;
    const reasons = request.explain ? new Reasons(space, request, past) : undefined;
    return choices.map((choice) => {
      const { item, score, source, propensity } = choice;
      const { id, record } = space.catalogue.listing(item) as { id: string; record: Item | undefined };
      return {
        itemId: id,
        key: space.index.keys[item],
        score,
        source,
        record,
        reason: reasons?.of(choice),
        propensity,
      };
    });
  }
}
