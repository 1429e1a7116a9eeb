import { pipeline } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { EXPORT_MARK, EXPORT_VERSION, type ExportStart, OperatorError, type Status } from "@eddy/contracts";
import { LineSorter } from "@eddy/runtime/line-sorter";
import { ApiClient, type ApiOptions } from "../api-client.ts";
import { countOf } from "../import/tally.ts";
import { writeWhole } from "../write-whole.ts";
import { gatherShop, gatherUser, ROUTE } from "./gather.ts";
import { Sheaf } from "./sheaf.ts";

export interface ExportFlags extends ApiOptions {
  out?: string;
  user?: string;
}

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
    else await gatherUser(client, sheaf, user);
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
