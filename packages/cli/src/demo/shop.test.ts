import { createEventSchema, DEFAULT_WEIGHTS, itemSchema } from "@eddy/contracts";
import { expect, test } from "vitest";
import { generateShop } from "./shop.ts";
import { generateTraffic } from "./traffic.ts";

const NOW = Date.UTC(2027, 0);
const shop = generateShop(1, NOW);
const eventSchema = createEventSchema(Object.keys(DEFAULT_WEIGHTS));

test("the seed decides the shop", () => {
  expect(generateShop(1, NOW)).toEqual(shop);
  expect(generateShop(2, NOW).history[0]).not.toEqual(shop.history[0]);
});

test("products are valid, distinct and labelled as generated", () => {
  const items = shop.products.map(({ item }) => itemSchema.parse(item));
  expect(new Set(items.map(({ itemId }) => itemId)).size).toBe(288);
  expect(items.every(({ attributes }) => attributes.generated)).toBe(true);
});

test("the history is about 30,000 valid events, in order and in the past", () => {
  const times = shop.history.map((event) => eventSchema.parse(event).timestamp);
  expect(Math.abs(times.length - 30_000)).toBeLessThan(3000);
  expect(times).toEqual(times.toSorted((a, b) => a - b));
  expect(times.at(-1)).toBeLessThan(NOW);
});

test.each([0, 1, 2, 3])("with seed %i the showcase shopper has one taste, and much of it left to see", (seed) => {
  const { products, history, showcase } = generateShop(seed, NOW);
  const seen = new Set(history.filter(({ userId }) => userId === showcase.userId).map(({ itemId }) => itemId));
  const liked = products.filter(({ taste }) => taste === showcase.taste).map(({ item }) => item.itemId);
  expect(seen.size).toBeGreaterThan(2);
  expect(liked).toEqual(expect.arrayContaining([...seen, showcase.itemId]));
  expect(liked.length - seen.size).toBeGreaterThan(20);
});

test("live traffic has impressions, and leaves the shoppers of the history alone", () => {
  const traffic = generateTraffic(shop.products, 1);
  const events = Array.from({ length: 5000 }, () => eventSchema.parse(traffic.next().value));
  const shoppers = new Set(shop.history.map(({ userId }) => userId));
  expect(events.some(({ type }) => type === "impression")).toBe(true);
  expect(events.some(({ userId }) => shoppers.has(userId))).toBe(false);
});
