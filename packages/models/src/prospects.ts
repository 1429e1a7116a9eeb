import type { User } from "@eddy/contracts";
import { randomBeta } from "d3-random";
import type { ItemSpace } from "./item-space.ts";
import { Content } from "./models/content.ts";
import { Factors } from "./models/factors.ts";
import { ItemKnn } from "./models/item-knn.ts";
import { Cosines } from "./ranking/cosines.ts";
import { FarthestFirst } from "./ranking/farthest-first.ts";
import { bitsOf } from "./state/key.ts";
import { Taste } from "./taste.ts";
import { traitsOf } from "./traits.ts";

/** A user who might be shown an item. */
export interface Prospect {
  /** Valid until another prospect is asked. */
  taste(): Taste;
  /** How many items they have met. */
  seen: number;
  profile: User | undefined;
}

/** Chooses up to `count` prospects for an item, and gives their places and scores, the first choice first. */
type Choice = (prospects: readonly Prospect[], count: number, item: number, random: () => number) => Chosen[];
export type Chosen = [place: number, score: number];

/** Before any evidence, a user's interest is as if this many of their contacts were like the item, and unlike it. */
const PRIOR = { like: 0.2, unlike: 20 };
const NEIGHBOURS = 200;
/** A user's place among others has one part from factors, and one into which items and traits are hashed. */
const HASHED = 32;
const HASHED_ITEM_WEIGHT = 0.3;

function best(scores: readonly number[], count: number): Chosen[] {
  return scores
    .map((score, place): Chosen => [place, score])
    .sort((a, b) => b[1] - a[1])
    .slice(0, count);
}

function once(compute: (item: number) => number): (item: number) => number {
  const known = new Map<number, number>();
  return (item) => {
    if (!known.has(item)) known.set(item, compute(item));
    return known.get(item) as number;
  };
}

/** The cold-start strategies, seen from the item's side. */
export class Prospects {
  readonly strategies = {
    /** A draw from Beta(prior + like, prior + unlike), for the share of the user's interest that goes to such items. */
    thompson: (prospects, count, item, random) => {
      const [byContent, byUsers] = [this.#likenessByContent(item), this.#likenessByUsers(item)];
      const beta = randomBeta.source(random);
      const draws = prospects.map((prospect) => {
        const { like, all } = this.#weigh(prospect, item, (other) => Math.max(byContent(other), byUsers(other)));
        const hits = Math.max(0, like);
        return beta(PRIOR.like + hits, PRIOR.unlike + all - hits)();
      });
      return best(draws, count);
    },
    random: (prospects, count, _item, random) => best(prospects.map(random), count),
    "max-expectation": (prospects, count) =>
      best(
        prospects.map(({ seen }) => seen),
        count,
      ),
    /** Farthest first: each is the least like any chosen before, and scores 1 less that cosine. */
    diverse: (prospects, count, _item, random) => {
      const points = prospects.map((prospect) => this.#pointOf(prospect));
      const cosines = this.space.use(Cosines).among(points);
      const places = new FarthestFirst(points.map(() => 1));
      // Those of whom nothing is known would seem unlike everyone, so they come last.
      places.nearest.set(points.map((point) => (point.some(Boolean) ? -1 - random() : 2)));
      return Array.from({ length: Math.min(count, points.length) }, () => {
        const { place, worth } = places.take();
        places.avoid(cosines(points[place]));
        return [place, Math.max(0, Math.min(worth, 2))];
      });
    },
    content: (prospects, count, item) => {
      const likeness = this.#likenessByContent(item);
      const weights = prospects.map((prospect) => this.#weigh(prospect, item, likeness));
      return best(
        weights.map(({ like, all }) => like / (1 + all)),
        count,
      );
    },
  } satisfies Record<string, Choice>;

  constructor(private readonly space: ItemSpace) {}

  /** Sums affinity times likeness, and all affinity. An attribute that names a category or tag of the item adds 1 to each. */
  #weigh(prospect: Prospect, item: number, likeness: (other: number) => number): { like: number; all: number } {
    const record = this.space.catalogue.listing(item)?.record;
    const labels: unknown[] = [...(record?.categories ?? []), ...(record?.tags ?? [])];
    let like = 0;
    for (const values of Object.values(prospect.profile?.attributes ?? {})) {
      for (const value of Array.isArray(values) ? values : [values]) like += Number(labels.includes(value));
    }
    let all = like;
    const { items, affinities, length } = prospect.taste();
    for (let k = 0; k < length; k++) {
      like += affinities[k] * Math.min(1, likeness(items[k]));
      all += Math.abs(affinities[k]);
    }
    return { like, all };
  }

  #likenessByContent(item: number): (other: number) => number {
    return once(this.space.use(Content).resemble(basketOf(item)).score);
  }

  /** As a share of the nearest neighbour's. */
  #likenessByUsers(item: number): (other: number) => number {
    const opinion = this.space.use(ItemKnn).resemble(basketOf(item));
    const nearest = opinion.candidates(NEIGHBOURS, (other) => other !== item);
    const shares = new Map(nearest.map((other) => [other, opinion.score(other) / opinion.score(nearest[0])]));
    return (other) => shares.get(other) || 0;
  }

  /** All 0 for a user with no contacts and no traits. */
  #pointOf(prospect: Prospect): Float32Array {
    const factors = this.space.use(Factors);
    const { items, affinities, length } = prospect.taste();
    const point = new Float32Array(HASHED + factors.factorsOf(0).length);
    const hash = (bits: number, weight: number): void => {
      point[(bits >> 1) % HASHED] += bits & 1 ? weight : -weight;
    };
    for (let k = 0; k < length; k++) {
      const vector = factors.factorsOf(items[k]);
      for (let at = 0; at < vector.length; at++) point[HASHED + at] += affinities[k] * vector[at];
      hash(bitsOf(this.space.index.keys[items[k]]), HASHED_ITEM_WEIGHT * affinities[k]);
    }
    for (const { key } of prospect.profile ? traitsOf(prospect.profile) : []) hash(key, 1);
    return point;
  }
}

function basketOf(item: number): Taste {
  const basket = new Taste();
  basket.push(item, 1, true);
  return basket;
}

export type AudienceStrategy = keyof Prospects["strategies"];
