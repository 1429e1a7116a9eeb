import { pipeline } from "node:stream/promises";
import { type ItemField, LIMITS } from "@eddy/contracts";
import { pMapIterable } from "p-map";
import { ApiClient } from "../api-client.ts";
import { type ReadFlags, toReadOptions } from "../import/flags.ts";
import { displayName, readRecords } from "../import/reader.ts";
import { countOf, printRejected, Tally } from "../import/tally.ts";
import { writeWhole } from "../write-whole.ts";
import { type FormatName, formatOf } from "./formats.ts";

/** The flags that go to the server as they are. */
const SETTINGS = [
  ...["n", "scenario", "model", "category", "filter", "seen", "diversity", "popularity", "explore", "strategy"],
  ...["fields", "explain"],
];

export interface RecommendFlags extends ReadFlags {
  users: string;
  url: string;
  key?: string;
  output?: string;
  format?: FormatName;
  n?: number;
  fields?: string;
  explain?: boolean;
  track?: boolean;
}

const REQUESTS_AT_ONCE = 4;
const ITEMS_PER_REQUEST = 10_000;
const TABLE = /\.(csv|tsv|jsonl?|ndjson)(\.gz)?$/i;

/** Each id once, so that a file of orders mails nobody twice. */
async function* readUserIds(flags: RecommendFlags, rejected: Tally): AsyncGenerator<string[]> {
  const { users: path, n = 1 } = flags;
  const bare = !TABLE.test(path) && !flags.map && !flags.columns;
  const options = toReadOptions("users", bare ? { columns: ["userId"], separator: ",", ...flags } : flags);
  const size = Math.min(LIMITS.usersPerBatch, Math.ceil(ITEMS_PER_REQUEST / n));
  const reject = (line: number, reason: string): void => rejected.add(displayName(path), line, reason);
  // One set holds at most 2^24 members.
  const met = Array.from({ length: 64 }, () => new Set<string>());
  const isNew = (id: string): boolean => {
    const ids = met[id.charCodeAt(id.length - 1) % met.length];
    return ids.size < ids.add(id).size;
  };
  for await (const entries of readRecords(path, options, { reject })) {
    const userIds = entries.map(({ record }) => record.userId).filter(isNew);
    for (let from = 0; from < userIds.length; from += size) yield userIds.slice(from, from + size);
  }
}

/** Writes the lists in the order of the file. Resolves with the number of rows that could not be used. */
export async function runRecommend(flags: RecommendFlags): Promise<number> {
  const started = performance.now();
  const { output, explain = false, track = false } = flags;
  const client = new ApiClient(flags);
  const settings = { ...Object.fromEntries(Object.entries(flags).filter(([name]) => SETTINGS.includes(name))), track };
  const name = flags.format ?? (/\.(jsonl|ndjson)$/i.test(output ?? "") ? "jsonl" : "csv");
  const format = formatOf(name, (flags.fields?.split(",") ?? []) as ItemField[], explain);
  // A wrong address or setting shows before anything is written.
  await client.recommend([], settings);

  const rejected = new Tally();
  const done = { users: 0, empty: 0 };
  async function* text(): AsyncGenerator<string> {
    yield format.header;
    const ask = (userIds: string[]): ReturnType<ApiClient["recommend"]> => client.recommend(userIds, settings);
    for await (const lists of pMapIterable(readUserIds(flags, rejected), ask, { concurrency: REQUESTS_AT_ONCE })) {
      done.users += lists.length;
      done.empty += lists.filter(({ items }) => items.length === 0).length;
      yield format.write(lists);
    }
  }
  await (output === undefined ? pipeline(text(), process.stdout, { end: false }) : writeWhole(output, text()));

  const seconds = ((performance.now() - started) / 1000).toFixed(1);
  const empty = done.empty > 0 ? ` No item qualified for ${countOf(done.empty, "user")}.` : "";
  console.error(`Made lists for ${countOf(done.users, "user")} in ${seconds} s.${empty}`);
  printRejected(rejected);
  return rejected.total;
}
