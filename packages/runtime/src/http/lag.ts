import type { FastifyInstance } from "fastify";
import { HttpProblem } from "./problem.ts";

const PROBE_MS = 100;
const LATE_MS = 1000;
/** One long turn of the event loop is a large body or a checkpoint. This many are more work than it can do. */
const LATE_TURNS = 5;
/** After this many turns with no request, it stops looking until the next. */
const IDLE_TURNS = 5;

/** Refuses work while the event loop stays behind. Probes, metrics and the status are still answered. */
export function shedWhenBehind(server: FastifyInstance): void {
  let lateTurns = 0;
  let last = 0;
  let idleTurns = 0;
  let probe: NodeJS.Timeout | undefined;
  const look = (): void => {
    const now = performance.now();
    // A timely turn takes back one late turn only, so that shedding resumes at once if the load is still there.
    lateTurns = now - last > LATE_MS ? Math.min(lateTurns + 1, LATE_TURNS) : Math.max(lateTurns - 1, 0);
    last = now;
    if (lateTurns > 0 || ++idleTurns < IDLE_TURNS) return;
    clearInterval(probe);
    probe = undefined;
  };
  server.addHook("onClose", async () => clearInterval(probe));

  server.addHook("onRequest", (request, _reply, done) => {
    idleTurns = 0;
    if (!probe) [probe, last] = [setInterval(look, PROBE_MS).unref(), performance.now()];
    if (lateTurns < LATE_TURNS) return done();
    const { scope } = request.routeOptions.config;
    done(
      scope === "public" || scope === "any" ? undefined : new HttpProblem(503, "the server is behind with its work"),
    );
  });
}
