import { contactsOf, sharesOf } from "../grounds.ts";
import type { ItemSpace } from "../item-space.ts";
import type { Allowed, Example, Grounds, IndexEntry, Model, Opinion, Prediction, SimilarUser } from "../model.ts";
import type { Circle, Portrait, Stance } from "../portrait.ts";
import { Best } from "../ranking/best.ts";
import { likeness, Vectors } from "../ratings/likeness.ts";
import { UserListTable } from "../state/user-list-table.ts";
import type { Taste } from "../taste.ts";
import { ItemKnn } from "./item-knn.ts";
import { Popular } from "./popular.ts";

/** The index lists this many users of each item. */
const LISTED = 64;
/** This many of a user's latest items are looked up in it, and this many of the users found are compared. */
const LOOKUPS = 256;
const PEERS = 100;
/** The neighbours behind a list, and behind a prediction that gives no `k`. */
const NEIGHBOURS = 40;

interface Neighbour {
  vectors: Vectors;
  similar: SimilarUser;
}

/** Ties go by id, so that every process picks the same users. */
export function bestFirst(a: SimilarUser, b: SimilarUser): number {
  return b.score - a.score || (a.userId < b.userId ? -1 : 1);
}

function nearest({ user, peers }: Circle): Neighbour[] {
  const own = new Vectors(user);
  return peers
    .map((peer) => new Vectors(peer))
    .map((vectors) => ({ vectors, similar: likeness(own, vectors) }))
    .filter(({ similar }) => similar.overlap !== 0)
    .sort((a, b) => bestFirst(a.similar, b.similar));
}

/** Splits each neighbour's vote for an item over what they and the user both like, by the product of affinities. */
function votesByContact(
  own: readonly Stance[],
  neighbours: readonly Neighbour[],
): (item: number) => Map<number, number> {
  const liked = own.filter(({ affinity }) => affinity > 0);
  const affinityOf = ({ vectors }: Neighbour, item: number): number => vectors.stances.get(item)?.affinity ?? 0;
  const splits = neighbours.map((neighbour) =>
    sharesOf(liked.map(({ item, affinity }) => [item, affinity * affinityOf(neighbour, item)] as const)),
  );
  return (item) => {
    const votes = new Map<number, number>();
    neighbours.forEach((neighbour, k) => {
      const vote = neighbour.similar.score * affinityOf(neighbour, item);
      if (vote === 0) return;
      for (const [contact, share] of splits[k]) votes.set(contact, (votes.get(contact) ?? 0) + share * vote);
    });
    return votes;
  };
}

/**
 * User neighbours, found through an inverted index and compared on their stored histories. With s the `likeness`,
 * score(u, i) = Σ_v s(u, v) affinity(v, i), and rating(u, i) = mean(u) + Σ_v s(u, v) (r(v, i) - mean(v)) / Σ_v s(u, v)
 * over the k nearest users who rated i. Only users with s above 0 count.
 */
export class UserKnn implements Model {
  readonly #popular: Popular;
  readonly #itemKnn: ItemKnn;
  readonly #index: UserListTable;

  constructor(private readonly space: ItemSpace) {
    this.#popular = space.use(Popular);
    this.#itemKnn = space.use(ItemKnn);
    this.#index = space.declare("item-users", new UserListTable(space.index, LISTED));
  }

  learn({ shard, item, userId, first }: Example): void {
    if (first) this.#index.add(shard, item, userId);
  }

  forget({ shard, item, userId }: IndexEntry): void {
    this.#index.remove(shard, item, userId);
  }

  remember(entry: IndexEntry): void {
    this.forget(entry);
    this.#index.add(entry.shard, entry.item, entry.userId);
  }

  /** Those who are listed with the most of the user's items. A rare item says more than a common one. */
  peers({ userId, stances }: Portrait): string[] {
    const votes = new Map<string, number>();
    for (const { item } of stances.slice(0, LOOKUPS)) {
      const vote = 1 / Math.log(2 + this.#popular.users(item));
      for (const peer of this.#index.users(item)) votes.set(peer, (votes.get(peer) ?? 0) + vote);
    }
    votes.delete(userId);
    const ranked = Array.from(votes, ([peer, score]) => ({ userId: peer, score })).sort(bestFirst);
    return ranked.slice(0, PEERS).map((peer) => peer.userId);
  }

  similarUsers(circle: Circle): SimilarUser[] {
    return nearest(circle).map(({ similar }) => similar);
  }

  recommend(_taste: Taste, circle?: Circle): Opinion {
    const scores = new Map<number, number>();
    const neighbours = (circle ? nearest(circle) : []).slice(0, NEIGHBOURS).filter(({ similar }) => similar.score > 0);
    for (const { vectors, similar } of neighbours) {
      for (const { item, affinity } of vectors.stances.values()) {
        scores.set(item, (scores.get(item) ?? 0) + similar.score * affinity);
      }
    }
    const candidates = (count: number, allowed: Allowed): number[] => {
      const best = new Best(this.space.index, count, allowed);
      for (const [item, score] of scores) if (score > 0) best.offer(item, score);
      return best.take();
    };
    let votesFor: ((item: number) => Map<number, number>) | undefined;
    const grounds = (item: number): Grounds => {
      votesFor ??= votesByContact(circle?.user.stances ?? [], neighbours);
      return { kind: "peers", contacts: contactsOf(votesFor(item)) };
    };
    return { candidates, score: (item) => scores.get(item) ?? 0, grounds };
  }

  /** What the users of a basket also chose is what item neighbours count. */
  resemble(basket: Taste): Opinion {
    return this.#itemKnn.resemble(basket);
  }

  predict(circle: Circle, items: readonly number[], k: number = NEIGHBOURS): Prediction[] {
    const scale = this.#popular.ratingScale();
    const { mean } = new Vectors(circle.user);
    if (Number.isNaN(mean)) return items.map((item) => ({ rating: scale.restore(this.#popular.standing(item)) }));
    const neighbours = nearest(circle).filter(({ similar }) => similar.score > 0);
    return items.map((item) => {
      const raters = neighbours.filter(({ vectors }) => !Number.isNaN(vectors.deviation(item))).slice(0, k);
      let sum = 0;
      let weight = 0;
      for (const { vectors, similar } of raters) {
        sum += similar.score * vectors.deviation(item);
        weight += similar.score;
      }
      return { rating: scale.clamp(weight > 0 ? mean + sum / weight : mean) };
    });
  }
}
