import { setTimeout as sleep } from "node:timers/promises";
import type { RebuildStarted, RebuildStatus } from "@eddy/contracts";
import type { Command } from "commander";
import { ApiClient, type ApiOptions } from "../api-client.ts";
import { EddyCommand } from "../eddy-command.ts";

const POLL_MS = 100;
const REPORT_MS = 2000;

function describe({ running }: RebuildStatus): string {
  if (!running) return "Waiting for the updaters";
  return `${running.events.toLocaleString("en")} of at most ${running.applied.toLocaleString("en")} events relearned`;
}

async function rebuild(server: ApiOptions): Promise<void> {
  const client = new ApiClient(server);
  const { generation, joined } = (await client.call("POST", "v1/rebuild", "", {})) as RebuildStarted;
  console.error(`${joined ? "Joined" : "Started"} rebuild ${generation}. It goes on if this command is stopped.`);
  for (let reported = performance.now(); ; await sleep(POLL_MS)) {
    const status = (await client.call("GET", "v1/rebuild", "")) as RebuildStatus;
    if (status.generation >= generation) break;
    if (performance.now() - reported < REPORT_MS) continue;
    reported = performance.now();
    console.error(describe(status));
  }
  // A wait makes every query process catch up, and so swap, before its next answer.
  await client.writeAndWait("events", []);
  console.log(`Rebuild ${generation} is serving.`);
}

export function rebuildCommand(): Command {
  return new EddyCommand("rebuild")
    .description("relearn the models from what is stored, under the server's config, while the old ones serve")
    .option("--url <url>", "the server, or its ingest service", "http://127.0.0.1:7070")
    .option("--key <key>", "an admin key")
    .addHelpText("after", "\nExample:\n  eddy rebuild --url http://127.0.0.1:7070")
    .action(rebuild);
}
