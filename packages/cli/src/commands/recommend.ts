import { LIMITS } from "@eddy/contracts";
import { type Command, InvalidArgumentError, Option } from "commander";
import { EddyCommand } from "../eddy-command.ts";
import { readFlags } from "../import/flags.ts";
import type { RecommendFlags } from "../recommend/run.ts";
import { wholeNumber } from "../serve/flags.ts";

const EXAMPLES = `
Examples:
  eddy recommend --users customers.csv --output mailing.csv
  eddy recommend --users ids.txt -n 4 --fields title --filter 'price < 50' --format jsonl
  eddy recommend --users crm.csv --map userId=Account --scenario newsletter --format excel > mailing.csv

Rows that cannot be used are listed and make the exit code 1; the other users get their lists.`;

/** Those that bear on a column of ids. */
const READ_FLAGS = ["map", "columns", "separator", "literal-quotes", "encoding", "missing", "decimal-ids"];

function decimal(text: string): number {
  if (text.trim() === "" || !Number.isFinite(Number(text))) throw new InvalidArgumentError("Give a number.");
  return Number(text);
}

export function recommendCommand(): Command {
  const command = new EddyCommand("recommend")
    .description("write a list for each user of a file, as for an email campaign")
    .requiredOption("--users <file>", "CSV or JSON Lines with a userId, or else one id a line; - for standard input")
    .option("--url <url>", "the server, or its query service", "http://127.0.0.1:7070")
    .option("--key <key>", "an API key that may read")
    .option("-o, --output <file>", "where to write, once every list is made (default: standard output)")
    .addOption(
      new Option("--format <format>", "(default: jsonl for an output of that name, or else csv)").choices([
        "csv",
        "jsonl",
        "excel",
      ]),
    )
    .optionsGroup("The lists, as in /v1/recommendations:")
    .option("-n, --n <count>", "items for each user (default: 10)", wholeNumber(1, LIMITS.listLength))
    .option("--scenario <name>", "a scenario of the server's config")
    .option("--model <name>", "the model")
    .option("--category <name>", "only items of this category")
    .option("--filter <condition>", "only items that pass")
    .option("--seen <choice>", "exclude or include")
    .option("--diversity <weight>", "from 0 to 1", decimal)
    .option("--popularity <weight>", "from -1 to 1", decimal)
    .option("--explore <share>", "from 0 to 1", decimal, 0)
    .option("--strategy <name>", "how to explore")
    .option("--fields <names>", "item fields to add, joined with commas")
    .option("--explain", "add each item's reason")
    .option("--track", "let the lists take part in experiments")
    .addHelpText("after", EXAMPLES)
    .action(async (flags: RecommendFlags) => {
      const { runRecommend } = await import("../recommend/run.ts");
      if ((await runRecommend(flags)) > 0) process.exitCode = 1;
    });
  for (const flag of readFlags()) if (READ_FLAGS.includes(flag.name())) command.addOption(flag);
  return command;
}
