import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { HttpProblem } from "./problem.ts";

const OK = { status: "ok" } as const;

const shared = {
  // Probes may add parameters of their own, to defeat caches.
  querystring: z.looseObject({}),
  response: { 200: z.object({ status: z.literal("ok"), notice: z.string().optional() }) },
};

export function addHealth(server: FastifyInstance, trouble: () => string | undefined, notice?: typeof trouble): void {
  const config = { scope: "public" } as const;
  server.get("/healthz", { config, schema: { ...shared, summary: "Whether the process is alive" } }, () => OK);
  server.get("/readyz", { config, schema: { ...shared, summary: "Whether the service can do its job" } }, () => {
    const reason = trouble();
    if (reason !== undefined) throw new HttpProblem(503, reason);
    return { ...OK, notice: notice?.() };
  });
}
