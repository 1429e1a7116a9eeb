import {
  type Experiment,
  type ExperimentPlan,
  experimentChangeSchema,
  experimentNameSchema,
  experimentPlanSchema,
  experimentReportSchema,
  experimentSchema,
} from "@eddy/contracts";
import { readTallies, reportOn, userShardName } from "@eddy/engine";
import { problemResponse, readerOf, type ServiceContext } from "@eddy/runtime";
import { z } from "zod";
import { unavailable } from "../view.ts";
import type { Experiments } from "./experiments.ts";
import { faultIn, find, without, withPlan } from "./rules.ts";

const URL = "/v1/experiments";

export function addExperimentRoutes({ server, store, shards }: ServiceContext, experiments: Experiments): void {
  const config = { scope: "admin" } as const;
  const querystring = z.strictObject({ name: experimentNameSchema.describe("The experiment") });
  const missing = { 404: problemResponse("No experiment has this name") };
  const conflict = { 409: problemResponse("The change would spoil the results of an experiment") };
  const one = { 200: experimentSchema, ...conflict };
  const many = { 200: z.object({ experiments: z.array(experimentSchema) }) };
  const save = async (name: string, planOf: (all: Experiment[]) => ExperimentPlan): Promise<Experiment> =>
    find(await experiments.change((all) => withPlan(all, planOf(all))), name);

  server.get(URL, { config, schema: { summary: "Every experiment", response: many } }, async () => ({
    experiments: await experiments.all(),
  }));
  server.put(
    URL,
    { config, schema: { summary: "Start an experiment", body: experimentPlanSchema, response: one } },
    async ({ body }) => {
      const fault = faultIn(body, experiments.scenarios);
      if (fault) throw fault;
      return save(body.name, () => body);
    },
  );
  server.patch(
    URL,
    {
      config,
      schema: {
        summary: "Raise an experiment's traffic, or stop it",
        body: experimentChangeSchema,
        response: { ...one, ...missing },
      },
    },
    ({ body }) => save(body.name, (all) => ({ ...find(all, body.name), ...body })),
  );
  server.delete(
    URL,
    {
      config,
      schema: { summary: "Delete a stopped experiment", querystring, response: { ...many, ...missing, ...conflict } },
    },
    async ({ query }) => ({ experiments: await experiments.change((all) => without(all, query.name)) }),
  );
  server.get(
    `${URL}/report`,
    {
      config,
      schema: {
        summary: "An experiment's results",
        querystring,
        response: { 200: experimentReportSchema, ...missing },
      },
    },
    async ({ query }) => {
      const experiment = find(await experiments.all(), query.name);
      const readers = Array.from({ length: shards }, (_, shard) => readerOf(store, userShardName(shard)));
      return reportOn(experiment, await readTallies(experiment, readers).catch(unavailable));
    },
  );
}
