import { pipeline } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import {
  EXPORT_MARK,
  EXPORT_VERSION,
  type Experiment,
  type ExportPage,
  type ExportStart,
  OperatorError,
  type Status,
  storedRecordSchema,
} from "@eddy/contracts";
import { LineSorter } from "@eddy/runtime";
import pMap from "p-map";
import { ApiClient, type ApiOptions } from "../api-client.ts";
import { countOf } from "../import/tally.ts";
import { writeWhole } from "../write-whole.ts";
import { Sheaf } from "./sheaf.ts";

export interface ExportFlags extends ApiOptions {
  out?: string;
  user?: string;
}

const ROUTE = "v1/admin/export";
/** One page is sorted here while the server reads the next. More would only hold up lists. */
const REQUESTS_AT_ONCE = 2;
const SETTLING = { polls: 50, pauseMs: 100 };

/** True once all that the server had accepted is applied. Live traffic may never let it say so. */
async function settles(client: ApiClient): Promise<boolean> {
  for (let poll = 0; poll < SETTLING.polls; poll++) {
    if (((await client.ask("GET", "v1/status")) as Status).lag === 0) return true;
    await sleep(SETTLING.pauseMs);
  }
  console.error("The server has writes that it has not applied yet, and the export may lack them.");
  return false;
}

/** Gives the number of parts found. */
async function walk(client: ApiClient, sheaf: Sheaf, route: string, query: Record<string, string>): Promise<number> {
  let parts = 0;
  let cursor: string | undefined;
  do {
    const search = new URLSearchParams({ ...query, ...(cursor && { cursor }) });
    const page = (await client.ask("GET", `${ROUTE}/${route}`, `?${search}`)) as ExportPage;
    sheaf.addPage(page);
    parts += page.parts.length;
    cursor = page.cursor;
  } while (cursor);
  return parts;
}

async function gatherShop(client: ApiClient, sheaf: Sheaf, shards: number, mergedSince: string): Promise<void> {
  const numbers = Array.from({ length: shards }, (_, shard) => String(shard));
  const walkShards = (route: string, query = {}): Promise<unknown> =>
    pMap(numbers, (shard) => walk(client, sheaf, route, { shard, ...query }), { concurrency: REQUESTS_AT_ONCE });
  await walkShards("users");
  for await (const { items, deleted } of client.catalogue()) {
    // Parsing puts the fields in one order, whatever patches made the record.
    for (const item of items) sheaf.add(storedRecordSchema.parse({ record: "item", ...item }));
    for (const itemId of deleted) sheaf.add({ record: "deleted-item", itemId });
  }
  const { experiments } = (await client.ask("GET", "v1/experiments")) as { experiments: Experiment[] };
  for (const { id, startedAt, stoppedAt, ...plan } of experiments) sheaf.add({ record: "experiment", ...plan });
  // A merge may have moved a history from ahead of the first walk to behind it.
  await walkShards("users", { mergedSince });
  await walkShards("deletions");
}

export async function runExport({ out, user, ...server }: ExportFlags): Promise<void> {
  const started = performance.now();
  const client = new ApiClient(server);
  const { version, exportedAt, shards } = (await client.ask("GET", ROUTE)) as ExportStart;
  if (version !== EXPORT_VERSION) {
    throw new OperatorError(`the server exports version ${version}, and this Eddy writes version ${EXPORT_VERSION}`);
  }
  const sorter = await LineSorter.open();
  const sheaf = new Sheaf(sorter, exportedAt);
  let records = 0;

  async function* text(): AsyncGenerator<string> {
    // It goes out at once, so that what a failed export leaves is known for a part of one.
    yield `${JSON.stringify({ record: EXPORT_MARK, version, exportedAt })}\n`;
    const settled = await settles(client);
    if (user === undefined) await gatherShop(client, sheaf, shards, settled ? exportedAt : new Date(0).toISOString());
    else if ((await walk(client, sheaf, "user", { userId: user })) === 0) {
      throw new OperatorError(`--user: nothing is stored of ${JSON.stringify(user)}`);
    }
    for (const lines of sheaf.lines()) {
      records += lines.length;
      if (lines.length > 0) yield `${lines.join("\n")}\n`;
    }
    yield `${JSON.stringify({ record: "end", records })}\n`;
  }

  try {
    await (out === undefined || out === "-"
      ? pipeline(text(), process.stdout, { end: false })
      : writeWhole(out, text()));
  } finally {
    await sorter.close();
  }
  console.error(`Exported ${countOf(records, "record")} in ${((performance.now() - started) / 1000).toFixed(1)} s.`);
}
