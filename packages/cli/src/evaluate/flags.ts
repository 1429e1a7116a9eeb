import { LIMITS } from "@eddy/contracts";
import { MODEL_NAMES, type ModelName, PASSES } from "@eddy/engine";
import type { PlanOptions, Reward, SplitName } from "@eddy/evaluation";
import { InvalidArgumentError, Option } from "commander";
import type { ReadFlags } from "../import/flags.ts";
import { wholeNumber } from "../serve/flags.ts";

export interface EvaluateFlags extends ReadFlags, PlanOptions {
  model: ModelName[];
  k: number;
  threshold?: number;
  passes: number;
  test?: string;
  items?: string;
  users?: string;
  config?: string;
  json?: boolean;
  html?: string;
  writeConfig?: string;
  offPolicy?: string;
  events?: string;
  reward?: Reward;
}

/** The flags that hold for every file. The others describe the columns of the main one. */
export function spellingOf({ encoding, missing, decimal, decimalIds }: ReadFlags): ReadFlags {
  return { encoding, missing, decimal, decimalIds };
}

const REWARDS: Reward[] = ["click", "purchase", "revenue"];
const SPLITS: SplitName[] = ["replay", "time", "k-fold", "leave-last-out"];
const DEFAULT_MODELS: ModelName[] = ["hybrid", "popular"];

function parseModels(text: string, earlier: ModelName[]): ModelName[] {
  const names = text === "all" ? MODEL_NAMES : (text.split(",") as ModelName[]);
  if (!names.every((name) => MODEL_NAMES.includes(name))) {
    throw new InvalidArgumentError(`It must be all, or any of ${MODEL_NAMES.join(", ")}.`);
  }
  return [...new Set([...(earlier === DEFAULT_MODELS ? [] : earlier), ...names])];
}

function parseNumber(text: string): number {
  if (text.trim() !== "" && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError("It must be a number.");
}

function parseShare(text: string): number {
  if (Number(text) > 0 && Number(text) < 1) return Number(text);
  throw new InvalidArgumentError("It must be above 0 and below 1.");
}

export function evaluateFlags(): Option[] {
  const count = (flags: string, description: string, least: number, most: number): Option =>
    new Option(flags, description).argParser(wholeNumber(least, most));
  const splitting = [
    new Option("--split <name>", "how to hold events out").choices(SPLITS).default("replay"),
    new Option("--test <file>", "test on these events, and train on all the others").conflicts("split"),
    new Option("--test-share <share>", "the share that replay and time test on").argParser(parseShare).default(0.2),
    count("--probes <n>", "how many lists, and how many ratings, replay asks for", 1, 1e9).default(4000),
    count("--folds <n>", "the folds of k-fold", 2, 100).default(5),
    new Option("--ties <order>", "events of one timestamp (default: keep, if the file is in time order)").choices([
      "keep",
      "shuffle",
    ]),
    new Option("--validate", "choose the best model on a part of the training events, and test only that"),
    new Option("--write-config <file>", "validate, and write the choice to a new config file").implies({
      validate: true,
    }),
    count("--seed <n>", "another seed gives other folds and shuffles", 0, 2 ** 31).default(1),
  ];
  const offPolicy = [
    new Option(
      "--off-policy <target>",
      "read logged choices, and estimate the reward of this policy: uniform, column, or a file",
    ).conflicts(["model", "only", "k", "passes", "split", "test", "items", "users", "html", "validate", "writeConfig"]),
    new Option("--events <file>", "the events that reward the choices, if the first file is Eddy's list log"),
    new Option("--reward <name>", "what those events are worth (default: click)").choices(REWARDS),
  ];
  return [
    new Option("--model <name>", `all, or any of ${MODEL_NAMES.join(", ")}; repeat it, or join with commas`)
      .argParser(parseModels)
      .default(DEFAULT_MODELS, DEFAULT_MODELS.join(",")),
    new Option("--only <kind>", "test one of the two, which is quicker").choices(["lists", "ratings"]),
    count("--k <n>", "the length of a list", 1, LIMITS.listLength).default(10),
    new Option("--threshold <rating>", "the lowest good rating (default: 80% of the highest)").argParser(parseNumber),
    count("--passes <n>", "how often each rating is rehearsed: fewer are quicker and less accurate", 0, 1000).default(
      PASSES,
    ),
    new Option("--items <file>", "a catalogue, known from the start"),
    new Option("--users <file>", "users' attributes, known from the start"),
    new Option("--config <file>", "event types and their weights, as for the server"),
    new Option("--json", "print JSON in place of tables"),
    new Option("--html <file>", "also write a report with plots"),
    ...splitting.map((option) => option.helpGroup("Splitting:")),
    ...offPolicy.map((option) => option.helpGroup("Off-policy estimates:")),
  ];
}
