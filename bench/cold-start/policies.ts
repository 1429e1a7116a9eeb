import type { ShopEvent } from "@eddy/contracts";
import { OfflineEngine } from "@eddy/engine";
import type { Policy } from "./market.ts";

/** The events that can change each strategy's choice. Sending the others would only double the run's time. */
const HEEDED = { thompson: ["impression", "click"], "max-expectation": ["click"], random: [] as string[] };

/** A strategy of the engine, which answers every request. */
export async function enginePolicy(strategy: keyof typeof HEEDED, random: () => number): Promise<Policy> {
  const engine = await OfflineEngine.open();
  const heeded = ({ type }: ShopEvent): boolean => HEEDED[strategy].includes(type);
  let users = 0;
  return {
    add: (itemIds) => engine.send(itemIds.map((itemId) => ({ kind: "item", action: "put", item: { itemId } }))),
    choose: async (count) => {
      const itemIds: string[] = [];
      while (itemIds.length < count) {
        const [{ itemId }] = await engine.recommend(`user-${users++}`, { n: 1, explore: 1, strategy }, { random });
        itemIds.push(itemId);
      }
      return itemIds;
    },
    // The ranker has no slot in these lists, so it is spared its lessons.
    learn: (events) => engine.send(events.filter(heeded), () => 0),
  };
}

/** The textbook baseline: any item with the chance ε, and otherwise the one with the best click rate so far. */
export function epsilonGreedy(epsilon: number, random: () => number): Policy {
  const tallies = new Map<string, { shown: number; clicked: number }>();
  return {
    add: async (itemIds) => {
      for (const itemId of itemIds) tallies.set(itemId, { shown: 0, clicked: 0 });
    },
    choose: async (count) => {
      const itemIds = [...tallies.keys()];
      const rates = Array.from(tallies.values(), ({ shown, clicked }) => clicked / Math.max(1, shown));
      const top = Math.max(...rates);
      const leaders = itemIds.filter((_, k) => rates[k] === top);
      return Array.from({ length: count }, () => {
        const pool = random() < epsilon ? itemIds : leaders;
        return pool[Math.floor(random() * pool.length)];
      });
    },
    learn: async (events) => {
      for (const { itemId, type } of events) {
        const tally = tallies.get(itemId) as { shown: number; clicked: number };
        tally[type === "click" ? "clicked" : "shown"]++;
      }
    },
  };
}
