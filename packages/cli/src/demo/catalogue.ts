import type { Item } from "@eddy/contracts";
import { randomLogNormal, randomUniform } from "d3-random";
import { TASTES } from "./tastes.ts";

export interface Product {
  item: Item;
  taste: string;
  /** The kit and the style. Products alike in both are bought together. */
  set: string;
  price: number;
  /** Relative chance of being looked at. */
  appeal: number;
}

const slug = (text: string): string => text.toLowerCase().replaceAll(" ", "-");

export function createCatalogue(random: () => number): Product[] {
  const drawAppeal = randomLogNormal.source(random)(0, 0.5);
  const drawMarkup = randomUniform.source(random)(0.8, 1.3);
  const products: Product[] = [];
  for (const { name: taste, kits } of TASTES) {
    for (const kit of kits) {
      for (const [name, usualPrice] of kit.lines) {
        for (const style of kit.styles) {
          const price = (Math.ceil(usualPrice * drawMarkup()) * 100 - 5) / 100;
          const item: Item = {
            itemId: slug(`${name} ${style}`),
            title: `${name}, ${style}`,
            categories: [taste],
            tags: [kit.name, style.toLowerCase()],
            attributes: { price, generated: true },
          };
          products.push({ item, taste, set: `${kit.name} ${style}`, price, appeal: drawAppeal() });
        }
      }
    }
  }
  return products;
}
