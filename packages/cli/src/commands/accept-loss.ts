import type { Command } from "commander";
import { EddyCommand } from "../eddy-command.ts";
import { type BackendFlags, backendFlags } from "../serve/flags.ts";

export function acceptLossCommand(): Command {
  const command = new EddyCommand("accept-loss")
    .description("let shards go on past messages that Kafka no longer holds")
    .addHelpText("after", "\nExample:\n  eddy accept-loss --kafka 127.0.0.1:9092 --redis redis://127.0.0.1:6379")
    .action(async (flags: BackendFlags) => (await import("../serve/accept-loss.ts")).runAcceptLoss(flags));
  for (const flag of backendFlags()) command.addOption(flag);
  return command;
}
