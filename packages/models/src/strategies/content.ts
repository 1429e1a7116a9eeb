import type { Item, User } from "@eddy/contracts";
import { narrowed } from "../allowed.ts";
import type { ItemSpace } from "../item-space.ts";
import type { Allowed } from "../model.ts";
import { Content } from "../models/content.ts";
import { Lottery } from "../ranking/lottery.ts";
import { certain, type Draw, type Occasion, type Strategy } from "../strategy.ts";

/** The item that a user's attributes describe: it has the same attributes, and their texts as labels and as words. */
function wishOf(attributes: User["attributes"]): Item {
  const texts = Object.values(attributes ?? {})
    .flat()
    .filter((value) => typeof value === "string");
  return { itemId: "", attributes, categories: texts, tags: texts, title: texts.join(" ") };
}

/** Items whose profiles match the user's own items and attributes. What other users have done plays no part. */
export class ByContent implements Strategy {
  readonly readsTraits = true;

  constructor(private readonly space: ItemSpace) {}

  draw({ taste, circle }: Occasion): Draw {
    const opinion = this.space.use(Content).match(taste, circle?.attributes ? wishOf(circle.attributes) : undefined);
    const candidates = (count: number, allowed: Allowed): number[] => {
      const matches = new Set(opinion.candidates(count, allowed));
      if (matches.size === count) return [...matches];
      const others = narrowed(allowed, (item) => !matches.has(item));
      return [...matches, ...new Lottery(this.space.index).winners(count - matches.size, others)];
    };
    return { ...opinion, candidates, propensity: certain };
  }
}
