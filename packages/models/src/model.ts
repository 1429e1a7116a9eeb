import type { ItemSpace } from "./item-space.ts";
import type { Circle, Portrait, Ratings } from "./portrait.ts";
import type { Taste } from "./taste.ts";
import type { Trait } from "./traits.ts";

/** One event as the shard that owns its item sees it. A user's events with an item add up to one contact. */
export interface Example {
  shard: number;
  item: number;
  userId: string;
  /** As they stood when the event arrived. */
  traits: readonly Trait[];
  /** Unix milliseconds, or NaN if the event claims to be from the future. */
  time: number;
  /** The item was shown, and nothing else is implied. */
  impression: boolean;
  /** This is the user's first contact with the item. */
  first: boolean;
  /** The strength of the contact, and how much it rose or fell. */
  strength: number;
  gain: number;
  /** The rating that stands after and before the event, or NaN. */
  rating: number;
  previousRating: number;
  /** How much the user likes the item now. See `Taste`. */
  affinity: number;
  /** The contacts that came before. Empty if the event adds nothing new about what goes together. */
  context: Taste;
}

/** One user's place in the indexes of one item. */
export type IndexEntry = Pick<Example, "shard" | "item" | "userId" | "rating">;

export interface Allowed {
  (item: number): boolean;
  /** A short list that holds every allowed item, if one is at hand. It spares a search of the catalogue. */
  among?(): readonly number[] | undefined;
  /** Holds every allowed item, and is shared with other requests, so that what is derived from it can be kept. */
  scope?: Scope;
}

/** Items that are chosen by their records alone. */
export interface Scope {
  has(item: number): boolean;
  /** All of them, if they are few and at hand. */
  few(): readonly number[] | undefined;
}

/** What a model thinks for one request. It is valid until that model is asked again, or any state changes. */
export interface Opinion {
  /** Up to `count` allowed items, the best first. */
  candidates(count: number, allowed: Allowed): number[];
  /** Of an item that `candidates` gave. */
  score(item: number): number;
  /** What made the score of an item that `candidates` gave. Undefined if nothing speaks for it. */
  grounds?(item: number): Grounds | undefined;
}

/** Why a model favours an item. */
export interface Grounds {
  /** What counted the most. */
  kind: "history" | "content" | "peers" | "profile" | "popular" | "trending";
  /** The contacts that raised the score, by their share of the rise, the largest first. */
  contacts: { item: number; share: number }[];
  /** In a blend: the share of each of its sources, by name. */
  sources?: Record<string, number>;
}

/** An opinion that the ranker can weigh. It can score any item. */
export interface Evidence extends Opinion {
  /** What the ranker should look at for a list of `count`. Repeats do no harm. */
  nominate(count: number, allowed: Allowed): number[];
  /**
   * Writes a row of features for each item, each of about unit size. Rows start at `first` in the heap, `step` apart.
   * `list` holds the same items there.
   */
  describe(items: readonly number[], first: number, step: number, list: number): void;
  /** For evidence that rests on the user's contacts. */
  omit?(item: number): Omission;
}

/** Changes the features that `describe` wrote to what they would be without the part that a contact adds. */
export type Omission = (contact: number, at: number) => void;

export interface Prediction {
  /** On the shop's own scale. Undefined while the shop has no ratings. */
  rating?: number;
  probability?: number;
}

export interface SimilarUser {
  userId: string;
  score: number;
  correlation?: number;
  /** How many items both users have met. */
  overlap?: number;
}

/** A good first contact that no table knows yet, for models to study. */
export interface Exercise {
  taste: Taste;
  traits: readonly Trait[];
  allowed: Allowed;
  chosen: number;
  /** What each source has nominated for it so far. Models that share a source ask it once. */
  nominees: Map<Source, number[]>;
}

/** Tables and pure functions: no I/O, no clock, and no chance but what the state seeds. */
export interface Model {
  readonly readsTraits?: boolean;

  /** Changes rows of `example.shard` alone. It may read any shard's rows, which can be slightly stale. */
  learn?(example: Example): void;

  /** Takes the user out of every row of the item that names users. Sums stay as they are. */
  forget?(entry: IndexEntry): void;

  /** Names the user in such rows, for a contact that was learned from under an id since merged into theirs. */
  remember?(entry: IndexEntry): void;

  /** `circle` is given to a model that has `peers` or `readsTraits`, if the user has an id. */
  recommend(taste: Taste, circle?: Circle): Opinion;

  /** Items like those of the basket. Without it, `recommend` is used. */
  resemble?(basket: Taste): Opinion;

  /** Names a bounded number of users, whose portraits the engine then reads into the circle. */
  peers?(user: Portrait): string[];

  /** One for each item, which may be `NO_ITEM`. `k` is the number of neighbours to ask, if the model has any. */
  predict?(circle: Circle, items: readonly number[], k?: number): Prediction[];

  /** The nearest first. */
  similarUsers?(circle: Circle): SimilarUser[];

  /** Learns from one user's stored ratings once more. Runs in `GLOBAL_SHARD`, and changes nothing that a list reads. */
  rehearse?(ratings: Ratings): void;

  /** Runs in the user stage, on a sample of events. */
  study?(exercise: Exercise): Buffer | undefined;

  /** Learns from what `study` gave. Runs in `GLOBAL_SHARD`. */
  absorb?(lesson: Buffer): void;
}

/** A model whose evidence the hybrid weighs. */
export interface Source extends Model {
  /** For each feature, its weight in the ranker before any lesson. */
  readonly priors: readonly number[];
  /** What its evidence rests on. */
  readonly kind: Grounds["kind"];
  recommend(taste: Taste): Evidence;
}

/** The shard that owns tables which belong to no item. */
export const GLOBAL_SHARD = 0;

/** Built once per space, by `ItemSpace.use`. */
export type Part<T> = new (space: ItemSpace) => T;
