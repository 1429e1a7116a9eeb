import { afterAll, beforeAll, expect, test } from "vitest";
import { type Service, Site } from "./support/site.ts";

const ITEMS = Array.from({ length: 1000 }, (_, k) => ({ itemId: `i${k}`, tags: [`pair ${k >> 1}`] }));

let site: Site;
let api: Service;

beforeAll(async () => {
  site = new Site("embedded");
  api = await site.start("serve");
  await api.ready();
  await api.write("PUT", "/v1/items", ITEMS);
  await api.write("POST", "/v1/events", { userId: "ada", itemId: "i0", type: "like" });
});
afterAll(() => site.close());

test("an item that nobody has touched has similar items by default", async () => {
  const { items } = await api.get("/v1/similar-items", { itemId: "i998", n: 2 });
  expect(items).toMatchObject([{ itemId: "i999", source: "hybrid" }, { source: "popular" }]);
});

test("content serves a shop's only user", async () => {
  const { items } = await api.get("/v1/recommendations", { userId: "ada", model: "content", explore: 0, n: 1 });
  expect(items).toMatchObject([{ itemId: "i1", source: "content" }]);
});

test.each(["logistic-factors", "neural"])("%s predicts a probability", async (model) => {
  expect(await api.get("/v1/predictions", { userId: "ada", itemId: "i1", model })).toEqual({
    predictions: [{ itemId: "i1", probability: expect.any(Number) }],
  });
});
