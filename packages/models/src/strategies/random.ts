import { allowedBefore } from "../allowed.ts";
import type { ItemSpace } from "../item-space.ts";
import type { Allowed } from "../model.ts";
import { Lottery } from "../ranking/lottery.ts";
import type { Draw, Occasion, Strategy } from "../strategy.ts";

/** Allowed items are counted up to this many beyond the list. Past that, the estimate is off by 1 / √COUNTED. */
const COUNTED = 1024;

/** Every allowed item has the same chance. The same `random` gives the same order on every replica. */
export class Random implements Strategy {
  constructor(private readonly space: ItemSpace) {}

  draw(occasion: Occasion): Draw {
    const lottery = new Lottery(this.space.index, Math.floor(occasion.random() * 2 ** 32));
    let { allowed } = occasion;
    let chosen: number[] = [];
    let chance: number | undefined;
    return {
      candidates: (count, filter) => {
        [allowed, chance] = [filter, undefined];
        chosen = lottery.winners(count, allowed);
        return [...chosen];
      },
      score: (item) => lottery.ticket(item),
      propensity: () => {
        chance ??= chosen.length / population(lottery, chosen.length + COUNTED, allowedBefore(chosen, allowed));
        return chance;
      },
    };
  }
}

/** With t the k-th highest of n even tickets, (k − 1) / (1 − t) estimates n without bias. */
function population(lottery: Lottery, k: number, allowed: Allowed): number {
  const winners = lottery.winners(k, allowed);
  return winners.length < k ? winners.length : Math.max(k, (k - 1) / (1 - lottery.ticket(winners[k - 1])));
}
