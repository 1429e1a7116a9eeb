import { type DeadLetter, type DeadLetters, LIMITS, type Replay, type ReplayRequest } from "@eddy/contracts";
import { type Command, Option } from "commander";
import { ApiClient, type ApiOptions } from "../api-client.ts";
import { EddyCommand } from "../eddy-command.ts";
import { wholeNumber } from "../serve/flags.ts";

const EXAMPLES = `
Examples:
  eddy dead-letters
  eddy dead-letters list --limit 1000 --json
  eddy dead-letters replay
  eddy dead-letters replay --from 12 --to 12 --overwrite`;

const SHOWN_CHARACTERS = 200;

/** A letter holds a stranger's bytes, which must not steer the terminal. */
const printable = (text: string): string => text.replace(/\p{Cc}/gu, " ");

function describe({ letter, rejectedAt, topic, partition, offset, replayed, reason, value }: DeadLetter): string {
  const head = `${letter}  ${rejectedAt}  ${topic} partition ${partition} offset ${offset}${replayed ? "  (replayed)" : ""}`;
  return [head, reason, value?.slice(0, SHOWN_CHARACTERS) ?? "(no value)"].map(printable).join("\n  ");
}

async function list({ limit, json, ...server }: ApiOptions & { limit: number; json?: boolean }): Promise<void> {
  const client = new ApiClient(server);
  let shown = 0;
  let page: DeadLetters | undefined;
  do {
    const n = Math.min(limit - shown, LIMITS.listLength);
    page = (await client.call(
      "GET",
      "v1/dead-letters",
      `?n=${n}${page ? `&cursor=${page.cursor}` : ""}`,
    )) as DeadLetters;
    for (const letter of page.letters) console.log(json ? JSON.stringify(letter) : describe(letter));
    shown += page.letters.length;
  } while (page.cursor && shown < limit);
  if (!json) console.log(`${shown} of ${page.total} dead letters`);
}

async function replay({ from, to, overwrite, ...server }: ApiOptions & ReplayRequest): Promise<void> {
  const client = new ApiClient(server);
  const totals = { replayed: 0, already: 0, failed: 0 };
  for (let request: ReplayRequest | undefined = { from, to, overwrite }; request;) {
    const { replayed, already, failed, rest } = (await client.call(
      "POST",
      "v1/dead-letters/replay",
      "",
      request,
    )) as Replay;
    for (const { letter, reason } of failed) console.error(`letter ${letter}: ${printable(reason)}`);
    totals.replayed += replayed;
    totals.already += already;
    totals.failed += failed.length;
    request = rest;
  }
  if (totals.replayed > 0) await client.writeAndWait("events", [], () => console.error("Waiting for the updaters"));
  console.log(`${totals.replayed} replayed, ${totals.already} replayed before, ${totals.failed} still refused`);
  if (totals.failed > 0) process.exitCode = 1;
}

function subcommand(name: string, description: string): Command {
  return new EddyCommand(name)
    .description(description)
    .option("--url <url>", "the server, or its ingest service", "http://127.0.0.1:7070")
    .option("--key <key>", "an admin key");
}

export function deadLettersCommand(): Command {
  const number = (flags: string, description: string, least = 0): Option =>
    new Option(flags, description).argParser(wholeNumber(least, Number.MAX_SAFE_INTEGER));
  const listing = subcommand("list", "show the newest letters")
    .addOption(number("--limit <n>", "how many to show", 1).default(20))
    .option("--json", "print JSON Lines")
    .action(list);
  const replaying = subcommand("replay", "read letters again under the server's config; each counts once")
    .addOption(number("--from <letter>", "the first letter (default: the oldest)"))
    .addOption(number("--to <letter>", "the last letter (default: the newest)"))
    .option("--overwrite", "replay items and users too, though newer versions may have come since")
    .action(replay);
  return new EddyCommand("dead-letters")
    .description("list and replay the messages that were refused")
    .addHelpText("afterAll", EXAMPLES)
    .addCommand(listing, { isDefault: true })
    .addCommand(replaying);
}
