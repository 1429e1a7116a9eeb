import type { ShopEvent } from "@eddy/contracts";
import { randomInt, randomLcg } from "d3-random";
import type { Product } from "./catalogue.ts";
import { SHOPPERS_PER_TASTE } from "./shop.ts";
import { TASTES } from "./tastes.ts";
import { simulateVisit } from "./visit.ts";

const VISITORS_PER_TASTE = 5000;
const SHOWN_IN_VAIN = 3;

/**
 * Endless events, without times. Visitors are numbered after the shoppers of the history, who therefore
 * never run out of unseen products.
 */
export function* generateTraffic(products: readonly Product[], seed: number): Generator<ShopEvent, never> {
  const random = randomLcg(seed + 1);
  const below = (limit: number): number => randomInt.source(random)(limit)();
  for (;;) {
    const { name: taste, shopper } = TASTES[below(TASTES.length)];
    const userId = `${shopper}-${SHOPPERS_PER_TASTE + 1 + below(VISITORS_PER_TASTE)}`;
    const visit = simulateVisit({ userId, taste }, products, random);
    const passedOver = Array.from({ length: SHOWN_IN_VAIN }, () => products[below(products.length)].item.itemId);
    for (const itemId of new Set([visit[0].itemId, ...passedOver])) yield { userId, itemId, type: "impression" };
    yield* visit;
  }
}
