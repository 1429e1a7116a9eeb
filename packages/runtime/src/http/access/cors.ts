import type { FastifyInstance } from "fastify";

/** Chromium keeps the answer to a preflight no longer than this. */
const PREFLIGHT_SECONDS = 7200;

/** Lets pages of these origins read answers, refusals included. It comes before the guard: a preflight has no key. */
export async function addCors(server: FastifyInstance, origins: readonly string[]): Promise<void> {
  if (origins.length === 0) return;
  await server.register((await import("@fastify/cors")).default, {
    origin: [...origins],
    methods: ["GET", "POST"],
    allowedHeaders: ["authorization", "content-type"],
    exposedHeaders: ["retry-after"],
    maxAge: PREFLIGHT_SECONDS,
    strictPreflight: false,
  });
}
