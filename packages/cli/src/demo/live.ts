import type { List, ShopEvent } from "@eddy/contracts";
import { randomLcg } from "d3-random";
import type { ApiClient } from "../api-client.ts";
import { HOME_SCENARIO, reactTo } from "./home-page.ts";
import type { Shop } from "./shop.ts";
import { tasteOf } from "./tastes.ts";
import { generateTraffic } from "./traffic.ts";

/** 20 events a second, and what the home page adds. */
const TICK_MS = 250;
const EVENTS_PER_TICK = 5;
const LISTS_PER_TICK = 8;
/** So many shoppers of the history come back at once, so that the experiment soon has something to show. */
const RETURNING = 600;

/** Keeps visitors coming, each of whom goes on to the home page. Gives the function that stops them. */
export function startTraffic(
  client: ApiClient,
  { products, history, showcase }: Shop,
  seed: number,
): () => Promise<void> {
  const traffic = generateTraffic(products, seed);
  const random = randomLcg(seed + 2);
  const known = new Set(history.map(({ userId }) => userId).filter((userId) => userId !== showcase.userId));
  const homeward = new Set([...known].slice(0, RETURNING));

  async function visitHome(userId: string): Promise<ShopEvent[]> {
    homeward.delete(userId);
    const list = await client.call("POST", "v1/recommendations", "", { userId, scenario: HOME_SCENARIO });
    return reactTo(list as List, { userId, taste: tasteOf(userId) }, products, random);
  }

  async function tick(): Promise<void> {
    const reactions = await Promise.all([...homeward].slice(0, LISTS_PER_TICK).map(visitHome));
    const browsing = Array.from({ length: EVENTS_PER_TICK }, () => traffic.next().value);
    const events = [...reactions.flat(), ...browsing];
    const start = Date.now() - events.length;
    await client.write(
      "events",
      events.map((event, step) => ({ ...event, timestamp: start + step })),
    );
    for (const { userId, type } of browsing) if (type === "view") homeward.add(userId);
  }

  let inFlight: Promise<void> | undefined;
  let isFailing = false;
  const send = async (): Promise<void> => {
    try {
      await tick();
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
