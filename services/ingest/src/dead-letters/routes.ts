import { countParameter, cursorParameter, deadLettersSchema, replayRequestSchema, replaySchema } from "@eddy/contracts";
import { HttpProblem, type ServiceContext } from "@eddy/runtime";
import { z } from "zod";
import { listLetters } from "./list.ts";
import type { Replayer } from "./replayer.ts";

/** For a route that only waits on the log and the store, and is safe to repeat. */
export function tryAgain(error: Error): never {
  throw new HttpProblem(503, `Try again: ${error.message}`);
}

export function addDeadLetterRoutes(context: ServiceContext, replayer: Replayer): void {
  const config = { scope: "admin" } as const;
  context.server.get(
    "/v1/dead-letters",
    {
      config,
      schema: {
        summary: "Messages that were refused, the newest first",
        querystring: z.strictObject({
          n: countParameter("letters", 100),
          cursor: cursorParameter((text) => (/^\d{1,15}$/.test(text) ? Number(text) : undefined)),
        }),
        response: { 200: deadLettersSchema },
      },
    },
    ({ query }) => listLetters(context, query.n, query.cursor).catch(tryAgain),
  );
  context.server.post(
    "/v1/dead-letters/replay",
    {
      config,
      schema: {
        summary: "Read dead letters again under the present config. Each counts once",
        body: replayRequestSchema,
        response: { 200: replaySchema },
      },
    },
    ({ body }) => replayer.replay(body).catch(tryAgain),
  );
}
