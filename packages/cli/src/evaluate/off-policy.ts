import { OperatorError } from "@eddy/contracts";
import {
  type Decision,
  estimateOffPolicy,
  ListJoin,
  offPolicyText,
  type Policy,
  tablePolicy,
  uniformPolicy,
} from "@eddy/evaluation";
import { toReadOptions } from "../import/flags.ts";
import type { ReadListener } from "../import/options.ts";
import { displayName, readRecords } from "../import/reader.ts";
import { printRejected, Tally } from "../import/tally.ts";
import { readDecisions, readLists, readPolicy } from "./decisions.ts";
import { type EvaluateFlags, spellingOf } from "./flags.ts";

type ListenerOf = (path: string) => ReadListener;

async function joinLists(path: string, events: string, flags: EvaluateFlags, on: ListenerOf): Promise<Decision[]> {
  const join = new ListJoin(flags.reward ?? "click");
  for await (const entries of readRecords(events, toReadOptions("events", flags), on(events))) {
    for (const { record } of entries) join.addEvent(record);
  }
  const decisions: Decision[] = [];
  for await (const lists of readLists(path, on(path))) {
    for (const list of lists) decisions.push(...join.decisionsOf(list));
  }
  return decisions;
}

async function policyOf(flags: EvaluateFlags, decisions: readonly Decision[], on: ListenerOf): Promise<Policy> {
  const name = flags.offPolicy as string;
  if (name === "uniform") return uniformPolicy(decisions);
  if (name !== "column") return tablePolicy(await readPolicy(name, spellingOf(flags), on(name)), decisions);
  if (decisions.some(({ target }) => target === undefined)) {
    throw new OperatorError(
      "--off-policy column needs a target in every row; name its column with --map target=COLUMN",
    );
  }
  return ({ target }) => target as number;
}

/** Estimates and prints what another policy would have earned. Resolves with the number of rows that could not be used. */
export async function runOffPolicy(path: string, flags: EvaluateFlags): Promise<number> {
  const { events } = flags;
  if (flags.offPolicy === undefined) throw new OperatorError("--events and --reward need --off-policy");
  if (flags.reward && events === undefined) {
    throw new OperatorError("--reward needs --events; in a file of decisions, use --map reward=COLUMN");
  }
  const rejected = new Tally();
  const on: ListenerOf = (file) => ({ reject: (line, reason) => rejected.add(displayName(file), line, reason) });
  try {
    const decisions = await (events === undefined
      ? readDecisions(path, flags, on(path))
      : joinLists(path, events, flags, on));
    if (decisions.length === 0) {
      const hint = events === undefined ? "; for Eddy's own list log, add --events FILE" : "";
      throw new OperatorError(`${displayName(path)}: holds no choice with a propensity${hint}`);
    }
    const report = estimateOffPolicy(decisions, await policyOf(flags, decisions, on));
    console.log(flags.json ? JSON.stringify(report) : offPolicyText(report));
    return rejected.total;
  } finally {
    printRejected(rejected);
  }
}
