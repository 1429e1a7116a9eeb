import { createWriteStream } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import type { Item, ShopEvent } from "@eddy/contracts";
import { range } from "d3-array";
import { scratchFolder } from "../harness/program.ts";
import { generateZipf, itemIdOf, userIdOf } from "../workloads.ts";

/** The user with up to 50,000 events. */
export const HEAVY_USER = "heavy";
/** The category and the brand of 20 items, spread over the catalogue. */
export const RARE = "rare";
const RARE_ITEMS = 20;
const LINES_PER_WRITE = 1000;

/** A generated shop, as files. Items are numbered from 1 and users from 0, with the busiest first. */
export interface Shop {
  items: number;
  users: number;
  events: number;
  /** An event of the files with no id and no time, so that it counts each time it is sent. */
  fresh(row: number): ShopEvent;
  item(rank: number): Item;
  files: Record<"items" | "users" | "events" | "heavy" | "recipients", string>;
}

export async function createShop(items: number): Promise<Shop> {
  const stream = generateZipf(Math.min(10 * items, 100_000), items);
  const users = stream.size / 10;
  // Every fifth is a rating, so that every model has something to answer from.
  const event = (row: number): ShopEvent => {
    const click = stream.event(row % stream.size);
    return row % 5 === 0 ? { ...click, type: "rating", value: 1 + ((row / 5) % 5) } : click;
  };
  const item = (rank: number): Item => {
    const rare = rank % (items / RARE_ITEMS) === 0;
    return {
      itemId: itemIdOf(rank),
      title: `colour${rank % 13} stuff${rank % 101} thing${rank % 1009}`,
      categories: [rare ? RARE : `aisle-${rank % 50}`],
      attributes: { brand: rare ? RARE : `brand-${rank % 200}`, price: rank % 100 },
    };
  };

  const folder = scratchFolder();
  const write = async (name: string, count: number, line: (k: number) => object | string): Promise<string> => {
    const text = (k: number): string => {
      const value = line(k);
      return `${typeof value === "string" ? value : JSON.stringify(value)}\n`;
    };
    await pipeline(
      function* () {
        for (let at = 0; at < count; at += LINES_PER_WRITE) {
          yield range(at, Math.min(at + LINES_PER_WRITE, count))
            .map(text)
            .join("");
        }
      },
      createWriteStream(join(folder, name)),
    );
    return join(folder, name);
  };
  const files = {
    items: await write("items.jsonl", items, (k) => item(k + 1)),
    users: await write("users.jsonl", users, (k) => ({
      userId: userIdOf(k),
      attributes: { age: 18 + (k % 60), region: `region-${k % 12}` },
    })),
    events: await write("events.jsonl", stream.size, event),
    heavy: await write("heavy.jsonl", Math.min(items / 4, 50_000), (k) => ({
      ...event(k),
      userId: HEAVY_USER,
      itemId: itemIdOf(2 * k + 1),
    })),
    recipients: await write("recipients.csv", users + 1, (k) => (k === 0 ? "userId" : userIdOf(k - 1))),
  };
  const fresh = (row: number): ShopEvent => ({ ...event(row), id: undefined, timestamp: undefined });
  return { items, users, events: stream.size, fresh, item, files };
}
