import { Command } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { acceptLossCommand } from "./commands/accept-loss.ts";
import { deadLettersCommand } from "./commands/dead-letters.ts";
import { demoCommand } from "./commands/demo.ts";
import { evaluateCommand } from "./commands/evaluate.ts";
import { exportCommand } from "./commands/export.ts";
import { importCommand } from "./commands/import.ts";
import { rebuildCommand } from "./commands/rebuild.ts";
import { recommendCommand } from "./commands/recommend.ts";
import { serviceCommands } from "./commands/services.ts";
import { topicsCommand } from "./commands/topics.ts";

const EXAMPLES = `
Examples:
  eddy demo
  eddy serve --data ./eddy-data
  eddy import events.csv
  eddy evaluate --help`;

export function createProgram(): Command {
  const program = new Command("eddy")
    .description("A streaming recommender that learns from every event.")
    .version(manifest.version)
    .addHelpText("after", EXAMPLES);
  const commands = [
    demoCommand(),
    ...serviceCommands(),
    importCommand(),
    exportCommand(),
    recommendCommand(),
    evaluateCommand(),
    rebuildCommand(),
    topicsCommand(),
    deadLettersCommand(),
    acceptLossCommand(),
  ];
  for (const command of commands) program.addCommand(command);
  return program;
}
