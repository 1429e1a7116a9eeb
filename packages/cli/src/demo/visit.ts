import type { ShopEvent } from "@eddy/contracts";
import type { Product } from "./catalogue.ts";

export interface Shopper {
  userId: string;
  taste: string;
}

/** How often a shopper does each thing, given the chance. */
const CHANCE = { stray: 0.08, viewCompanion: 0.6, cart: 0.45, purchase: 0.7, rate: 0.4 };

function pickByAppeal(products: readonly Product[], random: () => number): Product {
  let remaining = random() * products.reduce((sum, { appeal }) => sum + appeal, 0);
  for (const product of products) {
    remaining -= product.appeal;
    if (remaining < 0) return product;
  }
  return products[0];
}

/** One visit, without times: a product and some that go with it, then a look at one more. */
export function simulateVisit(
  { userId, taste }: Shopper,
  products: readonly Product[],
  random: () => number,
): ShopEvent[] {
  const favourites = products.filter((product) => product.taste === taste);
  const pick = (): Product => pickByAppeal(random() < CHANCE.stray ? products : favourites, random);
  const first = pick();
  const companions = products.filter(
    (other) => other !== first && other.set === first.set && random() < CHANCE.viewCompanion,
  );

  const browsing: ShopEvent[] = [];
  const checkout: ShopEvent[] = [];
  for (const product of new Set([first, ...companions, pick()])) {
    const pair = { userId, itemId: product.item.itemId };
    browsing.push({ ...pair, type: "view" });
    if (random() >= CHANCE.cart) continue;
    browsing.push({ ...pair, type: "cart" });
    if (random() >= CHANCE.purchase) continue;
    checkout.push({ ...pair, type: "purchase", revenue: product.price });
    if (random() >= CHANCE.rate) continue;
    const stars = product.taste === taste ? 3.6 + random() * 1.8 : 1 + random() * 2.4;
    checkout.push({ ...pair, type: "rating", value: Math.round(stars) });
  }
  return [...browsing, ...checkout];
}
