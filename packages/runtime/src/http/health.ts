import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { HttpProblem } from "./problem.ts";

const OK = { status: "ok" } as const;
/** A cause may name hosts and topics. */
const WITHHELD = "the cause is in the log, and is told to a request that has a key";

const shared = {
  // Probes may add parameters of their own, to defeat caches.
  querystring: z.looseObject({}),
  response: { 200: z.object({ status: z.literal("ok"), notice: z.string().optional() }) },
};

export function addHealth(server: FastifyInstance, trouble: () => string | undefined, notice?: typeof trouble): void {
  const config = { scope: "public" } as const;
  server.get("/healthz", { config, schema: { ...shared, summary: "Whether the process is alive" } }, () => OK);
  server.get("/readyz", { config, schema: { ...shared, summary: "Whether the service can do its job" } }, (request) => {
    const tell = (cause: string | undefined): string | undefined =>
      cause === undefined || server.hasKey(request) ? cause : WITHHELD;
    const reason = tell(trouble());
    if (reason !== undefined) throw new HttpProblem(503, reason);
    return { ...OK, notice: tell(notice?.()) };
  });
}
