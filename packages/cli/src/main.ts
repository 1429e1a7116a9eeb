#!/usr/bin/env node
import "./compiler.ts";
import { OperatorError } from "@eddy/contracts";
import { createProgram } from "./program.ts";

// A reader such as `head` may close the pipe early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

try {
  await createProgram().parseAsync();
} catch (error) {
  if (!(error instanceof OperatorError)) throw error;
  console.error(`eddy: ${error.message}`);
  process.exit(1);
}
