import { Profiles } from "../content/profiles.ts";
import { dot, normalized, type Profile } from "../content/terms.ts";
import type { ItemSpace } from "../item-space.ts";
import type { Allowed } from "../model.ts";
import { Factors } from "../models/factors.ts";
import { Popular } from "../models/popular.ts";
import { Lottery } from "../ranking/lottery.ts";
import { certain, type Draw, type Occasion, type Strategy } from "../strategy.ts";

/** Beyond the length of the list, it is chosen from this many popular items, and as many of a fair sample. */
const SPARE = 100;
/** An item is compared with this many of the user's latest contacts, and with this many items at the list's head. */
const COMPARED = { contacts: 8, chosen: 50 };
/** What the most popular item is worth, beside a cosine of 1. */
const POPULARITY = 0.2;

interface Entry {
  item: number;
  profile: Profile;
  merit: number;
  /** The cosine with the nearest item so far. */
  likeness: number;
}

/** Farthest-first traversal: each next item is the least like the user's latest and those already chosen. */
export class Diverse implements Strategy {
  constructor(private readonly space: ItemSpace) {}

  draw({ taste }: Occasion): Draw {
    const scores = new Map<number, number>();
    const candidates = (count: number, allowed: Allowed): number[] => {
      const entries = this.#entries(count + SPARE, allowed);
      const avoid = (profile: Profile): void => {
        for (const entry of entries) entry.likeness = Math.max(entry.likeness, dot(entry.profile, profile));
      };
      for (const item of taste.items.subarray(0, Math.min(taste.length, COMPARED.contacts))) avoid(this.#vector(item));
      scores.clear();
      while (scores.size < count && entries.length > 0) {
        const best = entries.reduce((held, entry) => (worth(entry) > worth(held) ? entry : held));
        entries.splice(entries.indexOf(best), 1);
        scores.set(best.item, worth(best));
        if (scores.size < Math.min(count, COMPARED.chosen)) avoid(best.profile);
      }
      return [...scores.keys()];
    };
    return { candidates, score: (item) => scores.get(item) ?? 0, propensity: certain };
  }

  #entries(count: number, allowed: Allowed): Entry[] {
    const popular = this.space.use(Popular).recommend();
    const leaders = popular.candidates(count, allowed);
    const fame = (item: number): number => Math.log(1 + Math.max(0, popular.score(item)));
    const items = new Set([...leaders, ...new Lottery(this.space.index).winners(SPARE, allowed)]);
    return Array.from(items, (item) => {
      const merit = (POPULARITY * fame(item)) / (fame(leaders[0]) || 1);
      return { item, profile: this.#vector(item), merit, likeness: 0 };
    });
  }

  /** The item's profile. If it has none, its factors, under keys that no term has. */
  #vector(item: number): Profile {
    const profile = this.space.use(Profiles).of(item);
    if (profile.size > 0) return profile;
    return normalized(new Map(Array.from(this.space.use(Factors).factorsOf(item), (value, k) => [-1 - k, value])));
  }
}

function worth({ merit, likeness }: Entry): number {
  return merit - likeness;
}
