#!/usr/bin/env node
import { OperatorError } from "@eddy/contracts";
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

const program = new Command("eddy")
  .description("A streaming recommender that learns from every event.")
  .version(manifest.version);

for (const command of [demoCommand(), ...serviceCommands(), importCommand(), recommendCommand(), evaluateCommand()])
  program.addCommand(command);
program.addCommand(topicsCommand()).addCommand(deadLettersCommand());
program.addCommand(acceptLossCommand()).addCommand(exportCommand()).addCommand(rebuildCommand());

// A reader such as `head` may close the pipe early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof OperatorError)) throw error;
  console.error(`eddy: ${error.message}`);
  process.exit(1);
}
