import { isDeepStrictEqual } from "node:util";
import { type RebuildStatus, rebuildStartedSchema, rebuildStatusSchema, type Weights } from "@eddy/contracts";
import { beginRebuild, readersOf, surveyRebuild } from "@eddy/engine";
import { HttpProblem, problemResponse, readerOf, type ServiceContext } from "@eddy/runtime";
import { z } from "zod";
import { tryAgain } from "./dead-letters/routes.ts";
import type { HttpWriter } from "./http-writer.ts";

/** A rebuild takes the weights that this service gives to new events. */
export function addRebuildRoutes(
  { server, store, shards }: ServiceContext,
  writer: HttpWriter,
  weights: Weights,
): void {
  const readers = readersOf(shards, (name) => readerOf(store, name));
  const config = { scope: "admin" } as const;
  const querystring = z.strictObject({});
  server.get(
    "/v1/rebuild",
    { config, schema: { summary: "How far a rebuild has come", querystring, response: { 200: rebuildStatusSchema } } },
    (): Promise<RebuildStatus> => surveyRebuild(readers).catch(tryAgain),
  );
  server.post(
    "/v1/rebuild",
    {
      config,
      schema: {
        summary: "Relearn the models from what is stored, or join the rebuild under way",
        querystring,
        response: { 202: rebuildStartedSchema, 409: problemResponse("A rebuild with other weights is under way") },
      },
    },
    async (_request, reply) => {
      const survey = await surveyRebuild(readers).catch(tryAgain);
      if (survey.running && !isDeepStrictEqual(survey.running.weights, weights)) {
        throw new HttpProblem(409, "a rebuild with other weights is under way; ask again once it is over");
      }
      const order = beginRebuild(survey, weights);
      await writer.write([order], false);
      return reply.code(202).send({ generation: order.generation, joined: survey.running !== undefined });
    },
  );
}
