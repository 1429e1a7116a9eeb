import { OperatorError } from "@eddy/contracts";
import type { Command } from "commander";
import { EddyCommand } from "../eddy-command.ts";
import { type EvaluateFlags, evaluateFlags } from "../evaluate/flags.ts";
import { readFlags } from "../import/flags.ts";

const EXAMPLES = `
Examples:
  eddy evaluate ratings.csv
  eddy evaluate ratings.csv --items movies.csv --model all --html report.html
  eddy evaluate ratings.csv --split k-fold --model factors --only ratings --json
  eddy evaluate orders/*.csv --type purchase --refunds --user-fallback InvoiceNo --decimal-ids strip
  eddy evaluate u1.base --test u1.test --columns userId,itemId,rating,timestamp
  eddy evaluate lists.jsonl --events shop.jsonl --off-policy uniform

Rows that cannot be used are listed and make the exit code 1; the other rows are evaluated.`;

async function run(paths: string[], flags: EvaluateFlags): Promise<number> {
  if ((flags.offPolicy ?? flags.events ?? flags.reward) === undefined) {
    return (await import("../evaluate/run.ts")).runEvaluation(paths, flags);
  }
  if (paths.length > 1) throw new OperatorError("--off-policy reads one file of choices");
  return (await import("../evaluate/off-policy.ts")).runOffPolicy(paths[0], flags);
}

export function evaluateCommand(): Command {
  const command = new EddyCommand("evaluate")
    .description("measure the models on files of events, with no server")
    .argument("<file...>", "CSV, JSON Lines or an export, plain or .gz; - for standard input")
    .addHelpText("after", EXAMPLES)
    .action(async (paths: string[], flags: EvaluateFlags) => {
      if ((await run(paths, flags)) > 0) process.exitCode = 1;
    });
  for (const flag of [...evaluateFlags(), ...readFlags()]) command.addOption(flag);
  return command;
}
