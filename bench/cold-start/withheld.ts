// Ranks MovieLens items that are known by their content alone. See docs/cold-start.md.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { Item } from "@eddy/contracts";
import { OfflineEngine } from "@eddy/engine";
import { scoreHits } from "@eddy/evaluation";
import { parse } from "csv-parse/sync";
import { estimate } from "./estimate.ts";
import { streamOf } from "./market.ts";

const K = 10;
const GOOD_RATING = 4;
const BATCH = 500;
/** Random orders for each user, so that the baseline is steady. */
const SHUFFLES = 50;
const WITHHELD = "withheld";

const { values: flags } = parseArgs({
  options: {
    /** A folder with movies.csv, ratings.csv and, if it is to be used, tags.csv. */
    data: { type: "string" },
    seed: { type: "string", default: "1" },
    "no-tags": { type: "boolean" },
  },
});
if (!flags.data) throw new Error("--data must name a MovieLens folder, such as ml-latest-small");
const read = (name: string): string[][] => parse(readFileSync(join(flags.data as string, name)), { from: 2 });

const random = streamOf(Number(flags.seed), 0);
const movies = new Map<string, Item>();
const withheld = new Set<string>();
for (const [itemId, title, genres] of read("movies.csv")) {
  if (random() < 0.1) withheld.add(itemId);
  // No item that a user has rated has this category, so it tells nothing of their taste.
  const categories = [...genres.split("|"), ...(withheld.has(itemId) ? [WITHHELD] : [])];
  movies.set(itemId, { itemId, title, categories, tags: [] });
}
for (const [, itemId, tag] of flags["no-tags"] ? [] : read("tags.csv")) movies.get(itemId)?.tags?.push(tag);

const ratings = read("ratings.csv")
  .map(([userId, itemId, value, seconds]) => {
    return { userId, itemId, type: "rating", value: Number(value), timestamp: 1000 * Number(seconds) };
  })
  .sort((a, b) => a.timestamp - b.timestamp);
const wanted = new Map<string, Set<string>>();
for (const { userId, itemId, value } of ratings) {
  if (withheld.has(itemId) && value >= GOOD_RATING) wanted.set(userId, (wanted.get(userId) ?? new Set()).add(itemId));
}

const engine = await OfflineEngine.open();
await engine.send(Array.from(movies.values(), (item) => ({ kind: "item", action: "put", item })));
const training = ratings.filter(({ itemId }) => !withheld.has(itemId));
for (let at = 0; at < training.length; at += BATCH) await engine.send(training.slice(at, at + BATCH));
console.log(JSON.stringify({ items: movies.size, withheld: withheld.size, users: wanted.size }));

async function report(order: string, request: Parameters<OfflineEngine["recommend"]>[1], lists = 1): Promise<void> {
  const scores: number[] = [];
  for (const [userId, relevant] of wanted) {
    let sum = 0;
    for (let k = 0; k < lists; k++) {
      const list = await engine.recommend(userId, { n: K, category: WITHHELD, ...request }, { random });
      const itemIds = list.map(({ itemId }) => itemId);
      sum += scoreHits(itemIds, relevant, K).ndcg?.[0] ?? 0;
    }
    scores.push(sum / lists);
  }
  console.log(JSON.stringify({ order, ndcg: estimate(scores) }));
}

await report("hybrid", { model: "hybrid", explore: 0 });
await report("content", { model: "content", explore: 0 });
await report("random", { model: "popular", strategy: "random", explore: 1 }, SHUFFLES);
