import { Profiles } from "../content/profiles.ts";
import type { ItemSpace } from "../item-space.ts";
import type { Allowed } from "../model.ts";
import { Popular } from "../models/popular.ts";
import { FarthestFirst } from "../ranking/farthest-first.ts";
import { Lottery } from "../ranking/lottery.ts";
import { likenessTo } from "../ranking/variety.ts";
import { certain, type Draw, type Occasion, type Strategy } from "../strategy.ts";

/** Beyond the length of the list, it is chosen from this many popular items, and as many of a fair sample. */
const SPARE = 100;
/** An item is compared with this many of the user's latest contacts, and with this many items at the list's head. */
const COMPARED = { contacts: 8, chosen: 50 };
/** What the most popular item is worth, beside a cosine of 1. */
const POPULARITY = 0.2;

/** Farthest-first traversal: each next item is the least like the user's latest and those already chosen. */
export class Diverse implements Strategy {
  constructor(private readonly space: ItemSpace) {}

  draw({ taste }: Occasion): Draw {
    const scores = new Map<number, number>();
    const candidates = (count: number, allowed: Allowed): number[] => {
      const { items, merits } = this.#entrants(count + SPARE, allowed);
      const profiles = this.space.use(Profiles);
      const likeness = likenessTo(this.space, items, (item) => profiles.of(item));
      const places = new FarthestFirst(merits);
      for (let k = 0; k < Math.min(taste.length, COMPARED.contacts); k++) places.avoid(likeness(taste.items[k]));
      scores.clear();
      while (scores.size < Math.min(count, items.length)) {
        const { place, worth } = places.take();
        scores.set(items[place], worth);
        if (scores.size < Math.min(count, COMPARED.chosen)) places.avoid(likeness(items[place]));
      }
      return [...scores.keys()];
    };
    return { candidates, score: (item) => scores.get(item) ?? 0, propensity: certain };
  }

  #entrants(count: number, allowed: Allowed): { items: number[]; merits: number[] } {
    const popular = this.space.use(Popular).recommend();
    const leaders = popular.candidates(count, allowed);
    const fame = (item: number): number => Math.log(1 + Math.max(0, popular.score(item)));
    const items = [...new Set([...leaders, ...new Lottery(this.space.index).winners(SPARE, allowed)])];
    return { items, merits: items.map((item) => (POPULARITY * fame(item)) / (fame(leaders[0]) || 1)) };
  }
}
