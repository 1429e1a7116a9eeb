import type { ShopEvent } from "@eddy/contracts";
import { randomBeta, randomLcg } from "d3-random";

const FIRST_ITEMS = 100;
const REQUESTS_PER_ARRIVAL = 1000;
/** A policy learns what happened after this many requests. It divides the number above. */
const FEEDBACK_EVERY = 100;

/** Chooses one item for each new user. */
export interface Policy {
  add(itemIds: readonly string[]): Promise<void>;
  choose(count: number): Promise<string[]>;
  learn(events: readonly ShopEvent[]): Promise<void>;
}

/**
 * Gives the regret after every 1,000 requests: the clicks that were to be expected of the best item of the moment, less
 * those of the items chosen. Click rates are drawn from Beta(1, 30), and follow from the seed alone.
 */
export async function simulate(policy: Policy, requests: number, seed: number): Promise<number[]> {
  const drawRate = randomBeta.source(streamOf(seed, 0))(1, 30);
  const luck = streamOf(seed, 1);
  const rates = new Map<string, number>();
  const curve: number[] = [];
  let regret = 0;
  for (let served = 0; served < requests;) {
    const arrivals = Array.from({ length: served === 0 ? FIRST_ITEMS : 1 }, (_, k) => `item-${rates.size + k}`);
    for (const itemId of arrivals) rates.set(itemId, drawRate());
    await policy.add(arrivals);
    const best = Math.max(...rates.values());
    for (let round = 0; round < REQUESTS_PER_ARRIVAL / FEEDBACK_EVERY; round++) {
      const events: ShopEvent[] = [];
      for (const itemId of await policy.choose(FEEDBACK_EVERY)) {
        const userId = `user-${served++}`;
        const rate = rates.get(itemId) as number;
        regret += best - rate;
        events.push({ userId, itemId, type: "impression" });
        if (luck() < rate) events.push({ userId, itemId, type: "click" });
      }
      await policy.learn(events);
    }
    curve.push(regret);
  }
  return curve;
}

/** Generators whose seeds are close start out alike, so seeds are spread by the golden ratio. */
export function streamOf(seed: number, stream: number): () => number {
  return randomLcg(((3 * seed + stream) * 0.618_033_988_749_895) % 1);
}
