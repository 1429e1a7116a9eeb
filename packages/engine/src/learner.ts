import {
  type Example,
  Factors,
  Hybrid,
  ItemSpace,
  keyOf,
  MODEL_NAMES,
  MODELS,
  type Model,
  type ModelName,
  NO_ITEM,
  Popular,
  Profiles,
  Responses,
  Taste,
  Trending,
  type VectorIndex,
} from "@eddy/models";
import type { Head } from "./user/head.ts";
import { readContacts } from "./wire/contacts.ts";

/** The models of the registry, over one item space. A process has one, shared by its shards and its requests. */
export class Learner {
  readonly space: ItemSpace;
  readonly models: ReadonlyMap<ModelName, Model>;
  readonly responses: Responses;
  /** `profiles.of(item)` is an item's content vector, and `factors.factorsOf(item)` its learned one. */
  readonly profiles: Profiles;
  readonly factors: Factors;
  readonly popular: Popular;
  readonly trending: Trending;
  readonly vectorIndex: VectorIndex;
  readonly #taste = new Taste();

  /** With fewer than all models wanted, only those and what they use are taught. Each still learns as in a server. */
  constructor(shards: number, wanted: readonly ModelName[] = MODEL_NAMES) {
    const space = new ItemSpace(shards);
    this.space = space;
    // The engine itself takes the rating scale and the shop's clock from these two.
    for (const name of ["popular", "trending", ...wanted] as const) space.use<Model>(MODELS[name]);
    const names = MODEL_NAMES.filter((name) => space.has(MODELS[name]));
    this.models = new Map(names.map((name) => [name, space.use<Model>(MODELS[name])]));
    this.responses = space.use(Responses);
    this.profiles = space.use(Profiles);
    this.factors = space.use(Factors);
    this.popular = space.use(Popular);
    this.trending = space.use(Trending);
    this.vectorIndex = this.factors.vectorIndex;
  }

  /** How many lessons the ranker of `hybrid` has had, from all processes. */
  get lessons(): number {
    return this.space.use(Hybrid).ranker.lessons;
  }

  learn(example: Example): void {
    for (const model of this.models.values()) model.learn?.(example);
    this.responses.learn(example);
  }

  /** The known items among the ids, as one visit. */
  basketOf(itemIds: readonly string[]): Taste {
    const basket = new Taste();
    for (const id of itemIds) {
      const item = this.space.index.find(keyOf(id));
      if (item !== NO_ITEM) basket.push(item, 1, true);
    }
    return basket;
  }

  /** Reads the contacts of a head. The taste is valid until the next call. */
  tasteOf(head: Head, now: number): Taste {
    const taste = this.#taste;
    readContacts(head.view, head.contactsAt, taste, this, false);
    taste.contacts = head.seen;
    taste.idle = head.seen > 0 ? Math.max(0, now - head.latest) : 0;
    return taste;
  }
}
