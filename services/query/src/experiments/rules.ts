import { randomBytes } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { Experiment, ExperimentPlan } from "@eddy/contracts";
import { MODEL_NAMES } from "@eddy/engine";
import { fieldProblem, type HttpProblem } from "@eddy/runtime";

const MOST_EXPERIMENTS = 200;
/** With another value of any of these, earlier and later users would not be in one experiment. */
const FIXED = ["route", "scenario", "variants", "windowHours", "alpha"] as const;

/** Why a server with these scenarios cannot serve the plan, if it cannot. */
export function faultIn(plan: ExperimentPlan, scenarios: readonly string[]): HttpProblem | undefined {
  const unknown = (field: string, name: string | undefined, known: readonly string[]): HttpProblem | undefined => {
    if (name === undefined || known.includes(name)) return undefined;
    return fieldProblem(400, field, known.length > 0 ? `must be one of ${known.join(", ")}` : "the config has none");
  };
  return [
    unknown("scenario", plan.scenario, scenarios),
    ...plan.variants.flatMap(({ model, scenario }, k) => [
      unknown(`variants[${k}].model`, model, MODEL_NAMES),
      unknown(`variants[${k}].scenario`, scenario, scenarios),
    ]),
  ].find(Boolean);
}

export function find(all: readonly Experiment[], name: string): Experiment {
  const experiment = all.find((one) => one.name === name);
  if (!experiment) throw fieldProblem(404, "name", "names no experiment");
  return experiment;
}

export function withPlan(all: readonly Experiment[], plan: ExperimentPlan): Experiment[] {
  const now = new Date().toISOString();
  const old = all.find(({ name }) => name === plan.name);
  if (old) checkChange(old, plan);
  else checkRoom(all, plan);
  const experiment = { id: randomBytes(6).toString("hex"), startedAt: now, ...old, ...plan };
  if (plan.stopped) experiment.stoppedAt ??= now;
  return old ? all.map((one) => (one === old ? experiment : one)) : [...all, experiment];
}

export function without(all: readonly Experiment[], name: string): Experiment[] {
  if (!find(all, name).stopped)
    throw fieldProblem(409, "name", "is still running; stop it before deleting its results");
  return all.filter((one) => one.name !== name);
}

function checkChange(old: Experiment, plan: ExperimentPlan): void {
  const anew = "stop this experiment, and start one with another name";
  const changed = FIXED.find((field) => !isDeepStrictEqual(old[field], plan[field]));
  if (changed) throw fieldProblem(409, changed, `cannot change without spoiling the results; ${anew}`);
  if (old.stopped && !plan.stopped) throw fieldProblem(409, "stopped", "is final; start one with another name");
  if (plan.traffic < old.traffic) {
    throw fieldProblem(409, "traffic", `cannot fall below ${old.traffic} without moving assigned users; ${anew}`);
  }
}

function checkRoom(all: readonly Experiment[], { route, scenario }: ExperimentPlan): void {
  const rival = all.find((one) => !one.stopped && one.route === route && one.scenario === scenario);
  if (rival) throw fieldProblem(409, "scenario", `${rival.name} already takes these requests; stop it first`);
  if (all.length >= MOST_EXPERIMENTS) {
    throw fieldProblem(409, "name", `at most ${MOST_EXPERIMENTS} experiments are kept; delete a stopped one`);
  }
}
