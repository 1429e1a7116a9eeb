import { LIMITS, type ShopEvent } from "@eddy/contracts";
import { ApiClient } from "../api-client.ts";
import { generateShop } from "./shop.ts";
import { generateTraffic } from "./traffic.ts";

/** 20 events a second. */
const TICK_MS = 250;
const EVENTS_PER_TICK = 5;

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

function startTraffic(client: ApiClient, traffic: Iterator<ShopEvent, never>): () => Promise<void> {
  let inFlight: Promise<void> | undefined;
  let isFailing = false;
  const send = async (): Promise<void> => {
    const start = Date.now() - EVENTS_PER_TICK;
    const events = Array.from({ length: EVENTS_PER_TICK }, (_, step) => ({
      ...traffic.next().value,
      timestamp: start + step,
    }));
    try {
      await client.write("events", events);
      isFailing = false;
    } catch (error) {
      if (!isFailing) console.error(`The demo's live traffic is not getting through: ${(error as Error).message}`);
      isFailing = true;
    }
    inFlight = undefined;
  };
  const timer = setInterval(() => {
    inFlight ??= send();
  }, TICK_MS);
  return async () => {
    clearInterval(timer);
    await inFlight;
  };
}

/** Loads a generated shop into a server, resolves once it is applied, and keeps visitors coming until stopped. */
export async function runDemoShop({ url, key, seed }: DemoShopOptions): Promise<DemoShop> {
  const { products, history, showcase } = generateShop(seed, Date.now());
  const client = new ApiClient({ url, key });
  await client.write(
    "items",
    products.map(({ item }) => item),
  );
  for (let start = 0; start < history.length; start += LIMITS.recordsPerBody) {
    await client.write("events", history.slice(start, start + LIMITS.recordsPerBody));
  }
  await client.writeAndWait("events", []);
  // The next tick does as well as a retry, and stopping need not sit out a pause.
  const liveClient = new ApiClient({ url, key, retryDelays: [] });
  return { ...showcase, stop: startTraffic(liveClient, generateTraffic(products, seed)) };
}
