import type { List, ShopEvent } from "@eddy/contracts";
import type { Product } from "./catalogue.ts";
import type { Shopper } from "./visit.ts";

/** The experiment takes only this scenario's requests, so a plain request still gets the default model. */
export const HOME_SCENARIO = "home";

export const HOME_EXPERIMENT = {
  name: "home-page",
  scenario: HOME_SCENARIO,
  traffic: 1,
  // Shoppers browse in the same way whatever they were shown, so only what follows from a list counts.
  windowHours: 0,
  variants: [
    { name: "best-sellers", model: "popular" },
    { name: "personal", model: "hybrid" },
  ],
};

/** For each item of a list. Shoppers know nothing of variants, so any difference is earned by the lists. */
const CHANCE = { clickOnTaste: 0.08, clickOffTaste: 0.02, purchase: 0.3 };

/** What a shopper does with the list of the home page, without times. */
export function reactTo(
  { recommendationId, items }: List,
  { userId, taste }: Shopper,
  products: readonly Product[],
  random: () => number,
): ShopEvent[] {
  return items.flatMap(({ itemId }) => {
    const product = products.find(({ item }) => item.itemId === itemId);
    if (!product || random() >= (product.taste === taste ? CHANCE.clickOnTaste : CHANCE.clickOffTaste)) return [];
    const click = { userId, itemId, recommendationId, type: "click" };
    return random() < CHANCE.purchase ? [click, { ...click, type: "purchase", revenue: product.price }] : [click];
  });
}
