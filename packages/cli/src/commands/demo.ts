import { type Command, Option } from "commander";
import type { DemoFlags } from "../demo/run.ts";
import { EddyCommand } from "../eddy-command.ts";
import { serverFlags, wholeNumber } from "../serve/flags.ts";

export function demoCommand(): Command {
  const command = new EddyCommand("demo")
    .description("serve a generated shop with live traffic, from a scratch folder")
    .addOption(
      new Option("--seed <n>", "another seed gives another shop").argParser(wholeNumber(0, 2 ** 31)).default(1),
    )
    .addHelpText("after", "\nExample:\n  eddy demo --port 8080")
    .action(async (flags: DemoFlags) => (await import("../demo/run.ts")).runDemo(flags));
  for (const flag of serverFlags(7070, "warn")) command.addOption(flag);
  return command;
}
