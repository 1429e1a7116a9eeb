import { expect, test } from "vitest";
import { type Policy, simulate, streamOf } from "../bench/cold-start/market.ts";
import { enginePolicy } from "../bench/cold-start/policies.ts";
import { siteFor } from "./support/site.ts";

const REQUESTS = 5000;

test("thompson learns through the real services, and loses fewer clicks than random", async (context) => {
  const api = await siteFor(context, "kafka").start("serve");
  await api.ready();
  const choose = async () => (await api.itemIds("/v1/recommendations", { n: 1, explore: 1 }))[0];
  const served: Policy = {
    add: (itemIds) =>
      api.write(
        "PUT",
        "/v1/items",
        itemIds.map((itemId) => ({ itemId })),
      ),
    choose: (count) => Promise.all(Array.from({ length: count }, choose)),
    learn: (events) => api.write("POST", "/v1/events", events),
  };
  const thompson = await simulate(served, REQUESTS, 1);
  const random = await simulate(await enginePolicy("random", streamOf(1, 2)), REQUESTS, 1);
  const lately = (curve: number[]) => curve[4] - curve[2];
  expect(lately(thompson)).toBeLessThan(0.9 * lately(random));
}, 120_000);
