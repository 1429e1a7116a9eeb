import { writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { type Config, DEFAULT_WEIGHTS, OperatorError } from "@eddy/contracts";
import { type Dataset, type EvaluationOptions, evaluate, type Report, toText } from "@eddy/evaluation";
import { DEFAULT_SHARDS } from "@eddy/runtime/defaults";
import cliProgress from "cli-progress";
import { displayName } from "../import/reader.ts";
import { printRejected, Tally } from "../import/tally.ts";
import { readConfig } from "../serve/config-file.ts";
import { steadyTheHeap } from "../serve/heap.ts";
import { readDataset } from "./dataset.ts";
import type { EvaluateFlags } from "./flags.ts";

/** The bar is on standard error, and drawn only on a terminal. */
async function evaluateWithBar(data: Dataset, options: EvaluationOptions): Promise<Report> {
  const bar = new cliProgress.SingleBar({
    format: "[{bar}] {percentage}% | training and testing | {duration_formatted}",
    clearOnComplete: true,
    linewrap: true,
  });
  bar.start(1, 0);
  return evaluate(data, { ...options, progress: (share) => bar.update(share) }).finally(() => bar.stop());
}

async function writeHtml(path: string, report: Report, name: string): Promise<void> {
  const { toHtml } = await import("@eddy/evaluation/html");
  await writeFile(path, toHtml(report, name)).catch((error: Error) => {
    throw new OperatorError(`cannot write the report: ${error.message}`);
  });
}

/** Never over an existing file, which may hold keys. */
async function writeConfig(path: string, config: Partial<Config>): Promise<void> {
  await writeFile(path, `${JSON.stringify(config, null, 2)}\n`, { flag: "wx" }).catch((error: Error) => {
    throw new OperatorError(`cannot write the config: ${error.message}`);
  });
}

/** Evaluates and prints the report. Resolves with the number of rows that could not be used. */
export async function runEvaluation(paths: string[], flags: EvaluateFlags): Promise<number> {
  steadyTheHeap(150);
  const { types } = await readConfig(flags.config);
  const weights = { ...DEFAULT_WEIGHTS, ...types };
  const rejected = new Tally();
  const data = await readDataset(paths, flags, Object.keys(weights), rejected).finally(() => printRejected(rejected));
  const options = { ...flags, models: flags.model, shards: DEFAULT_SHARDS, weights, now: Date.now() };
  const report = await evaluateWithBar(data, options);
  console.log(flags.json ? JSON.stringify(report) : toText(report));
  const name = basename(displayName(paths[0])) + (paths.length > 1 ? ` and ${paths.length - 1} more` : "");
  if (flags.html !== undefined) await writeHtml(flags.html, report, name);
  if (flags.writeConfig !== undefined) await writeConfig(flags.writeConfig, { model: report.results[0].model, types });
  return rejected.total;
}
