import type { FastifyInstance } from "fastify";
import { Counter, Histogram, type Registry } from "prom-client";
import { addGauge } from "../service/gauges.ts";
import { responseOfType } from "./openapi.ts";

const REFUSALS = [429, 503];

type Complaint = () => string | undefined;

export function addMetrics(server: FastifyInstance, registry: Registry, trouble: Complaint, notice?: Complaint): void {
  addGauge(registry, { name: "eddy_ready", help: "Whether /readyz gives 200." }, () => Number(!trouble()));
  addGauge(registry, { name: "eddy_notice", help: "Whether /readyz has a notice." }, () => Number(Boolean(notice?.())));
  const refusals = new Counter({
    name: "eddy_refusals_total",
    help: "Requests that were told to come again later. Probes are left out.",
    labelNames: ["status"],
    registers: [registry],
  });
  // `rate` misses the first rise of a series that was not there before.
  for (const status of REFUSALS) refusals.inc({ status }, 0);
  const latency = new Histogram({
    name: "eddy_http_request_duration_seconds",
    help: "Time from a request's arrival to the end of its answer.",
    labelNames: ["method", "route", "status"],
    buckets: [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10],
    registers: [registry],
  });

  server.addHook("onResponse", (request, reply, done) => {
    // The route and not the URL, so that callers cannot add series without bound.
    const route = request.routeOptions.url ?? "unknown";
    const status = reply.statusCode;
    latency.observe({ method: request.method, route, status }, reply.elapsedTime / 1000);
    if (REFUSALS.includes(status) && route !== "/readyz") refusals.inc({ status });
    done();
  });

  const schema = {
    summary: "Metrics for Prometheus",
    response: { 200: responseOfType("text/plain", "Their text format") },
  };
  server.get("/metrics", { config: { scope: "any" }, schema }, (_, reply) => {
    reply.type(registry.contentType);
    return registry.metrics();
  });
}
