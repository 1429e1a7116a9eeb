import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { gunzipSync } from "node:zlib";
import type { ShopEvent } from "@eddy/contracts";
import { parse } from "csv-parse/sync";
import { shuffler } from "d3-array";
import { randomLcg } from "d3-random";

/** Events are made when asked for, since ten million objects would slow the load generator's collector. */
export interface Stream {
  size: number;
  event(row: number): ShopEvent;
  /** For each row, the number of its user. Numbers are below `size`. */
  users: Int32Array;
}

export interface Workload {
  name: string;
  load(): Stream;
}

const SUFFIX = ".csv.gz";

/** A stream file: `userId,itemId,type,value,timestamp` in time order, with Unix seconds, gzipped. */
function readStream(path: string): Stream {
  const rows: string[][] = parse(gunzipSync(readFileSync(path)), { from: 2 });
  const lastRows = new Map(rows.map(([userId], row) => [userId, row]));
  return {
    size: rows.length,
    users: Int32Array.from(rows, ([userId]) => lastRows.get(userId) as number),
    event: (row) => {
      const [userId, itemId, type, value, seconds] = rows[row];
      const timestamp = 1000 * Number(seconds);
      return { id: `e${row}`, userId, itemId, type, value: value === "" ? undefined : Number(value), timestamp };
    },
  };
}

export const userIdOf = (rank: number): string => `u${String(rank).padStart(11, "0")}`;
export const itemIdOf = (rank: number): string => `i${String(rank).padStart(11, "0")}`;

/**
 * Clicks, ten a second, by a tenth as many users as events, with ids of 12 characters. Users follow Zipf's law with
 * exponent 0.5 and items with exponent 1, independently: nothing repeats in a way that a cache could use.
 */
export function generateZipf(size: number, itemCount: number = size / 100): Stream {
  const random = randomLcg(1);
  const [users, items] = [new Int32Array(size), new Int32Array(size)];
  for (let row = 0; row < size; row++) {
    users[row] = (size / 10) * random() ** 2;
    items[row] = (itemCount + 1) ** random();
  }
  const start = Date.UTC(2026, 0);
  return {
    size,
    users,
    event: (row) => ({
      id: `e${row}`,
      userId: userIdOf(users[row]),
      itemId: itemIdOf(items[row]),
      type: "click",
      timestamp: start + 100 * row,
    }),
  };
}

export const zipfName = (size: number): string => `Zipf ${size.toLocaleString("en", { notation: "compact" })}`;

/** Each path is a stream file, or a folder of them. */
export function listWorkloads(paths: readonly string[], zipfSizes: readonly number[]): Workload[] {
  const files = paths.flatMap((path) => {
    if (!statSync(path).isDirectory()) return [path];
    const names = readdirSync(path).filter((name) => name.endsWith(SUFFIX));
    if (names.length === 0) throw new Error(`${path} holds no ${SUFFIX} file`);
    return names.sort().map((name) => join(path, name));
  });
  return [
    ...files.map((path) => ({ name: basename(path, SUFFIX), load: () => readStream(path) })),
    ...zipfSizes.map((size) => ({ name: zipfName(size), load: () => generateZipf(size) })),
  ];
}

export const shuffled = <T>(values: T[]): T[] => shuffler(randomLcg(1))(values);

export function eventsOf(stream: Stream, from: number, to: number): ShopEvent[] {
  return Array.from({ length: Math.min(to, stream.size) - from }, (_, k) => stream.event(from + k));
}

/** Up to `most` distinct users, in random order, whatever their number of events. */
export function sampleUsers(stream: Stream, most: number): string[] {
  const lastRows = new Int32Array(stream.size).fill(-1);
  for (let row = 0; row < stream.size; row++) lastRows[stream.users[row]] = row;
  const rows = shuffled([...lastRows.filter((row) => row >= 0)]);
  return rows.slice(0, most).map((row) => stream.event(row).userId);
}

/** Endless new events among the stream's own users and items, as JSON: one row's user meets another row's item. */
export function liveTraffic(stream: Stream): () => string {
  const random = randomLcg(0.5);
  const draw = (): ShopEvent => stream.event(Math.floor(random() * stream.size));
  return () => {
    const { itemId, type, value } = draw();
    return JSON.stringify({ userId: draw().userId, itemId, type, value });
  };
}
