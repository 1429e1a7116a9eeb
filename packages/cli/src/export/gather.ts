import { type Experiment, type ExportPage, OperatorError, storedRecordSchema } from "@eddy/contracts";
import pMap from "p-map";
import type { ApiClient } from "../api-client.ts";
import type { Sheaf } from "./sheaf.ts";

type Reader = Pick<ApiClient, "ask" | "catalogue">;

export const ROUTE = "v1/admin/export";
/** One page is sorted here while the server reads the next. More would only hold up lists. */
const REQUESTS_AT_ONCE = 2;

/** Gives the number of parts found. */
async function walk(client: Reader, sheaf: Sheaf, route: string, query: Record<string, string>): Promise<number> {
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

export async function gatherShop(client: Reader, sheaf: Sheaf, shards: number, mergedSince: string): Promise<void> {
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

export async function gatherUser(client: Reader, sheaf: Sheaf, userId: string): Promise<void> {
  const parts = await walk(client, sheaf, "user", { userId });
  if (parts === 0) throw new OperatorError(`--user: nothing is stored of ${JSON.stringify(userId)}`);
}
