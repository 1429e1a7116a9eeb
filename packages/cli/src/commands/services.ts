import { OperatorError } from "@eddy/contracts";
import type { Command } from "commander";
import { EddyCommand } from "../eddy-command.ts";
import { type BackendFlags, backendFlags, ROLES, type Role, type ServerFlags, serverFlags } from "../serve/flags.ts";

const KAFKA_EXAMPLE = "--kafka 127.0.0.1:9092 --redis redis://127.0.0.1:6379";

function serviceCommand(name: string, description: string, roles: readonly Role[], port: number): Command {
  const alone = roles.length === 1;
  const examples = [...(alone ? [] : ["--data ./shop"]), KAFKA_EXAMPLE].map((flags) => `  eddy ${name} ${flags}`);
  const command = new EddyCommand(name)
    .description(description)
    .addHelpText("after", `\nExamples:\n${examples.join("\n")}`)
    .action(async (flags: ServerFlags & BackendFlags) => {
      if (alone && flags.kafka === undefined && flags.redis === undefined) {
        throw new OperatorError(
          `${name} needs --kafka and --redis; a data folder takes one process, so use eddy serve`,
        );
      }
      const { launch } = await import("../serve/launch.ts");
      const { stopOnSignal } = await import("../serve/signals.ts");
      const { url, stop } = await launch(roles, flags);
      stopOnSignal(stop);
      console.log(`eddy ${name} is listening on ${url}`);
    });
  for (const flag of [...backendFlags(), ...serverFlags(port, "info")]) command.addOption(flag);
  return command;
}

export function serviceCommands(): Command[] {
  return [
    serviceCommand("serve", "run all three services in one process, on one port", ROLES, 7070),
    serviceCommand("ingest", "take events from Kafka and writes over HTTP", ["ingest"], 7071),
    serviceCommand("updater", "learn from events", ["updater"], 7072),
    serviceCommand("query", "answer with recommendations", ["query"], 7070),
  ];
}
