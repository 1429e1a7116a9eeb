import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import type { ShopEvent } from "@eddy/contracts";
import { parse } from "csv-parse/sync";
import { randomLcg } from "d3-random";

/** A stream file: `userId,itemId,type,value,timestamp` in time order, with Unix seconds, gzipped. */
export function readStream(path: string): ShopEvent[] {
  const rows: string[][] = parse(gunzipSync(readFileSync(path)), { from: 2 });
  return rows.map(([userId, itemId, type, value, seconds], row) => ({
    id: `e${row}`,
    userId,
    itemId,
    type,
    value: value === "" ? undefined : Number(value),
    timestamp: 1000 * Number(seconds),
  }));
}

/**
 * Clicks, ten a second, with a tenth as many users and a hundredth as many items as events. Users follow Zipf's law
 * with exponent 0.5 and items with exponent 1, independently: nothing repeats in a way that a cache could use.
 */
export function generateZipf(count: number, seed: number): ShopEvent[] {
  const random = randomLcg(seed);
  const id = (prefix: string, rank: number): string => prefix + String(Math.floor(rank)).padStart(11, "0");
  return Array.from({ length: count }, (_, row) => ({
    id: `e${row}`,
    userId: id("u", (count / 10) * random() ** 2),
    itemId: id("i", (count / 100 + 1) ** random()),
    type: "click",
    timestamp: Date.UTC(2026, 0) + 100 * row,
  }));
}
