import { LIMITS } from "@eddy/contracts";
import { ApiClient } from "../api-client.ts";
import { HOME_EXPERIMENT } from "./home-page.ts";
import { startTraffic } from "./live.ts";
import { generateShop } from "./shop.ts";

export interface DemoShopOptions {
  url: string;
  key?: string;
  seed: number;
}

export interface DemoShop {
  userId: string;
  itemId: string;
  taste: string;
  stop(): Promise<void>;
}

/** Loads a generated shop into a server, resolves once it is applied, and keeps visitors coming until stopped. */
export async function runDemoShop({ url, key, seed }: DemoShopOptions): Promise<DemoShop> {
  const shop = generateShop(seed, Date.now());
  const { products, history, showcase } = shop;
  const client = new ApiClient({ url, key });
  await client.write(
    "items",
    products.map(({ item }) => item),
  );
  for (let start = 0; start < history.length; start += LIMITS.recordsPerBody) {
    await client.write("events", history.slice(start, start + LIMITS.recordsPerBody));
  }
  await client.writeAndWait("events", []);
  await client.call("PUT", "v1/experiments", "", HOME_EXPERIMENT);
  // The next tick does as well as a retry, and stopping need not sit out a pause.
  const liveClient = new ApiClient({ url, key, retryDelays: [] });
  return { ...showcase, stop: startTraffic(liveClient, shop, seed) };
}
