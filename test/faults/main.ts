import { rm } from "node:fs/promises";
import { dirname } from "node:path";
import { parseArgs } from "node:util";
import { buildMutant, SAFEGUARDS } from "./mutant.ts";
import { Rig, type RigOptions } from "./rig.ts";
import { FAULTS, type Kind, type Outcome, plan, Trial } from "./run.ts";

const USAGE = `npm run faults -- [--count N] [--seed N] [--brokers N] [--only KIND]... [--without SAFEGUARD]
  kinds: ${Object.keys(FAULTS).join(", ")}
  safeguards: ${Object.keys(SAFEGUARDS).join(", ")}`;

const { values } = parseArgs({
  options: {
    count: { type: "string" },
    seed: { type: "string", default: "1" },
    brokers: { type: "string", default: "1" },
    only: { type: "string", multiple: true, default: Object.keys(FAULTS) },
    without: { type: "string" },
    help: { type: "boolean" },
  },
});
const kinds = values.only as Kind[];
const [count, seed, brokers] = [values.count ?? kinds.length, values.seed, values.brokers].map(Number);
const known = kinds.every((kind) => kind in FAULTS) && (!values.without || values.without in SAFEGUARDS);
if (values.help || !known || ![count, seed, brokers].every((number) => Number.isInteger(number) && number > 0)) {
  console.error(USAGE);
  process.exit(2);
}

const program = values.without && (await buildMutant(values.without));
const outcomes: Outcome[] = [];
const rigs: Rig[] = [];
const seconds = (ms: number) => Math.round(ms / 100) / 10;

/** Stops at the first failure, after which the ledger no longer describes the rig. */
async function runLane(redis: RigOptions["redis"], lane: Kind[]): Promise<void> {
  const rig = new Rig({ redis, brokers, program });
  rigs.push(rig);
  const trial = new Trial(rig, seed);
  let step = "starting";
  try {
    await rig.open();
    await trial.prime();
    for (const [k, kind] of lane.entries()) {
      step = `${kind} (${k + 1} of ${lane.length})`;
      const outcome = await trial.inject(kind, k === lane.length - 1);
      const { lost, twice, mismatches, recoveryMs } = outcome;
      outcomes.push(outcome);
      const verdict = [`${lost} lost`, `${twice} counted twice`, ...mismatches.slice(0, 5)].join(", ");
      if (lost + twice + mismatches.length > 0) throw new Error(verdict);
      console.error(`Redis ${redis}, ${step}: ${verdict}, recovered in ${seconds(recoveryMs)} s`);
      if (k === lane.length - 1) console.log(`Redis ${redis}: ${outcome.accepted} events accepted`);
    }
  } catch (error) {
    console.error(`${rig.logs}\nFAILED on a Redis ${redis}, ${step}: ${error.stack}`);
    process.exitCode = 1;
  }
  await rig.close();
}

function summarise(some: Outcome[]) {
  const total = (of: (outcome: Outcome) => number) => some.reduce((sum, outcome) => sum + of(outcome), 0);
  const times = some.map(({ recoveryMs }) => seconds(recoveryMs)).sort((a, b) => a - b);
  return {
    faults: some.length,
    lost: total(({ lost }) => lost),
    twice: total(({ twice }) => twice),
    mismatches: total(({ mismatches }) => mismatches.length),
    lists: total(({ lists }) => lists),
    "recovery, median s": times[times.length >> 1],
    "longest s": times.at(-1),
  };
}

for (const signal of ["SIGINT", "SIGTERM"]) {
  process.on(signal, () => Promise.all(rigs.map((rig) => rig.close())).then(() => process.exit(1)));
}
const lanes = Object.entries(plan(kinds, count, seed)).filter(([, lane]) => lane.length > 0);
await Promise.all(lanes.map(([redis, lane]) => runLane(redis as RigOptions["redis"], lane)));
if (program) await rm(dirname(program), { recursive: true });

const rows = kinds
  .map((kind) => [kind, summarise(outcomes.filter((outcome) => outcome.kind === kind))] as const)
  .filter(([, { faults }]) => faults > 0);
console.table({ ...Object.fromEntries(rows), all: summarise(outcomes) });
console.log(`${process.exitCode ? "FAILED" : "Passed"} with seed ${seed}, in ${seconds(performance.now())} s`);
process.exit();
