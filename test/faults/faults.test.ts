import { rm } from "node:fs/promises";
import { dirname } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { hasNativeServers } from "../backends/native.ts";
import { buildMutant, SAFEGUARDS } from "./mutant.ts";
import { Rig, type RigOptions } from "./rig.ts";
import { FAULTS, type Kind, plan, Trial } from "./run.ts";

const SEED = 1;
const PATIENCE_MS = 400_000;
const kinds = Object.keys(FAULTS) as Kind[];
const lanes = Object.entries(plan(kinds, kinds.length, SEED)) as [RigOptions["redis"], Kind[]][];

describe.runIf(await hasNativeServers()).each(lanes)("on a Redis %s", { concurrent: true }, (redis, lane) => {
  const rig = new Rig({ redis, brokers: 1 });
  const trial = new Trial(rig, SEED);
  beforeAll(() => rig.open().then(() => trial.prime()), PATIENCE_MS);
  afterAll(() => rig.close());

  test.for(lane)(
    "%s loses nothing and counts nothing twice",
    { concurrent: false, timeout: PATIENCE_MS },
    async (kind, context) => {
      context.onTestFailed(() => console.error(rig.logs));
      expect(await trial.inject(kind, kind === lane.at(-1))).toMatchObject({ lost: 0, twice: 0, mismatches: [] });
    },
  );
});

test.for(Object.keys(SAFEGUARDS))("%s can be taken out of the build", async (safeguard) => {
  const building = buildMutant(safeguard).then((program) => rm(dirname(program), { recursive: true }));
  await expect(building).resolves.toBeUndefined();
});
