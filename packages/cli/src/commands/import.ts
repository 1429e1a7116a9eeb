import { type Command, Option } from "commander";
import { EddyCommand } from "../eddy-command.ts";
import { type ReadFlags, readFlags, toReadOptions } from "../import/flags.ts";
import { runImport } from "../import/run.ts";
import { wholeNumber } from "../serve/flags.ts";

interface ImportFlags extends ReadFlags {
  url: string;
  key?: string;
  timeout: number;
  items?: boolean;
  users?: boolean;
  dryRun?: boolean;
  print?: boolean;
}

const EXAMPLES = `
Examples:
  eddy import ratings.csv
  eddy import --items movies.csv
  eddy import u.data --columns userId,itemId,rating,timestamp
  eddy import orders/*.csv --type purchase --refunds --user-fallback InvoiceNo --decimal-ids strip
  eddy import clicks.csv.gz --map userId=Cookie,itemId=Page --type view --dry-run
  cat events.jsonl | eddy import -

Rows that cannot be used are listed and make the exit code 1; the other rows are imported.
Importing a file again changes nothing.`;

export function importCommand(): Command {
  const command = new EddyCommand("import")
    .description("send events, items or users from files to a server, and wait until they are applied")
    .argument("<file...>", "CSV or JSON Lines, plain or .gz; - for standard input")
    .option("--url <url>", "the server, or its ingest service", "http://127.0.0.1:7070")
    .option("--key <key>", "an API key that may write")
    .addOption(
      new Option("--timeout <seconds>", "how long to wait for the updaters, once everything is sent")
        .argParser(wholeNumber(1, 2 ** 31))
        .default(3600),
    )
    .addOption(new Option("--items", "the files hold items").conflicts("users"))
    .option("--users", "the files hold users")
    .option("--dry-run", "check the files and send nothing; needs no server")
    .addOption(new Option("--print", "a dry run that writes the records as JSON Lines").implies({ dryRun: true }))
    .addHelpText("after", EXAMPLES)
    .action(async (paths: string[], { url, key, timeout, items, users, dryRun, print, ...flags }: ImportFlags) => {
      const kind = (items && "items") || (users && "users") || "events";
      const rejected = await runImport(paths, { ...toReadOptions(kind, flags), url, key, timeout, dryRun, print });
      if (rejected > 0) process.exitCode = 1;
    });
  for (const flag of readFlags()) command.addOption(flag);
  return command;
}
