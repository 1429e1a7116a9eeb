import type { Command } from "commander";
import { EddyCommand } from "../eddy-command.ts";
import { backendFlags } from "../serve/flags.ts";
import type { TopicsFlags } from "../serve/topics.ts";

const EXAMPLES = `
Examples:
  eddy topics --config eddy.yaml
  eddy topics --kafka 127.0.0.1:9092 --create

With --kafka it checks each topic, and the exit code is 1 if any has a fault.`;

export function topicsCommand(): Command {
  const command = new EddyCommand("topics")
    .description("print the topics, settings and ACLs that Eddy needs, and check them")
    .option("--config <file>", "the config, for its sources")
    .option("--create", "first create those of Eddy's topics that are missing")
    .option("--json", "print JSON")
    .addHelpText("after", EXAMPLES)
    .action(async (flags: TopicsFlags) => (await import("../serve/topics.ts")).runTopics(flags));
  // It takes the flags of a service as they stand, though it has no use for a store.
  for (const flag of backendFlags()) command.addOption(flag.hideHelp(["data", "redis"].includes(flag.name())));
  return command;
}
