import type { ShopEvent } from "@eddy/contracts";
import { randomInt, randomLcg } from "d3-random";
import { createCatalogue, type Product } from "./catalogue.ts";
import { TASTES } from "./tastes.ts";
import { type Shopper, simulateVisit } from "./visit.ts";

export const SHOPPERS_PER_TASTE = 180;
const HISTORY_MS = 28 * 86_400_000;
/** Longer than any visit, so that the history ends before `now`. */
const QUIET_MS = 3_600_000;
const STEP_MS = 40_000;
const SHOWCASE: Shopper = { userId: "hiker-12", taste: "hiking" };

export interface Shop {
  products: Product[];
  /** Oldest first. */
  history: ShopEvent[];
  /** A shopper with a plain taste, and the best seller of that taste. */
  showcase: Shopper & { itemId: string };
}

/** The same seed gives the same shop. `now` is in Unix milliseconds, and only shifts the history. */
export function generateShop(seed: number, now: number): Shop {
  const random = randomLcg(seed);
  const between = randomInt.source(random);
  const products = createCatalogue(random);
  const showcased = products.filter(({ taste }) => taste === SHOWCASE.taste);
  const history: (ShopEvent & { timestamp: number })[] = [];

  for (const { name: taste, shopper } of TASTES) {
    for (let number = 1; number <= SHOPPERS_PER_TASTE; number++) {
      const userId = `${shopper}-${number}`;
      // Three visits that never stray show the taste, and leave most of its products unseen.
      const isShowcase = userId === SHOWCASE.userId;
      for (let visits = isShowcase ? 3 : between(1, 6)(); visits > 0; visits--) {
        const start = now - between(QUIET_MS, HISTORY_MS)();
        const events = simulateVisit({ userId, taste }, isShowcase ? showcased : products, random);
        history.push(...events.map((event, step) => ({ ...event, timestamp: start + step * STEP_MS })));
      }
    }
  }
  history.sort((a, b) => a.timestamp - b.timestamp);
  const bestSeller = showcased.reduce((best, product) => (product.appeal > best.appeal ? product : best));
  return { products, history, showcase: { ...SHOWCASE, itemId: bestSeller.item.itemId } };
}
