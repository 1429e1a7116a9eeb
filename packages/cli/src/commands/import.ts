import { type Command, Option } from "commander";
import { EddyCommand } from "../eddy-command.ts";
import { type ReadFlags, readFlags, toReadOptions } from "../import/flags.ts";
import { type ImportSettings, runImport } from "../import/run.ts";
import { wholeNumber } from "../serve/flags.ts";

interface ImportFlags extends ReadFlags, ImportSettings {
  items?: boolean;
  users?: boolean;
}

const EXAMPLES = `
Examples:
  eddy import ratings.csv
  eddy import --items movies.csv
  eddy import --items --sync feed.csv
  eddy import history.csv --until 2024-06-01T00:00Z
  eddy import u.data --columns userId,itemId,rating,timestamp
  eddy import orders/*.csv --type purchase --refunds --user-fallback InvoiceNo --decimal-ids strip
  eddy import --items orders/*.csv
  eddy import clicks.csv.gz --map userId=Cookie,itemId=Page --type view --dry-run
  cat events.jsonl | eddy import -

Rows that cannot be used are listed and make the exit code 1; the other rows are imported.
Importing a file again changes nothing.`;

export function importCommand(): Command {
  const command = new EddyCommand("import")
    .description("send events, items or users from files to a server, and wait until they are applied")
    .argument("<file...>", "CSV, JSON Lines or an export, plain or .gz; - for standard input")
    .option("--url <url>", "the server, or its ingest service", "http://127.0.0.1:7070")
    .option("--key <key>", "an API key that may write; for --sync or an export, an admin key")
    .addOption(
      new Option("--timeout <seconds>", "how long to wait for the updaters, once everything is sent")
        .argParser(wholeNumber(1, 2 ** 31))
        .default(3600),
    )
    .addOption(new Option("--items", "the files hold items").conflicts("users"))
    .option("--users", "the files hold users")
    .addOption(
      new Option(
        "--until <time>",
        "leave out events from this time on, such as those that the live topic holds",
      ).conflicts(["items", "users"]),
    )
    .option("--sync", "with --items: the files are the whole catalogue, so mark all other items unavailable")
    .addOption(
      new Option("--max-retire <percent>", "the most of the available items that --sync may retire")
        .argParser(wholeNumber(0, 100))
        .default(20),
    )
    .option("--query-url <url>", "the query service, for --sync and an export's experiments (default: --url)")
    .option("--dry-run", "check the files and send nothing; needs no server, except with --sync")
    .addOption(new Option("--print", "a dry run that writes the records as JSON Lines").implies({ dryRun: true }))
    .addHelpText("after", EXAMPLES)
    .action(async (paths: string[], { items, users, ...flags }: ImportFlags) => {
      const kind = (items && "items") || (users && "users") || "events";
      const rejected = await runImport(paths, { ...flags, ...toReadOptions(kind, flags) });
      if (rejected > 0) process.exitCode = 1;
    });
  for (const flag of readFlags()) command.addOption(flag);
  return command;
}
