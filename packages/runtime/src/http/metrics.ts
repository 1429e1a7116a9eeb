import type { FastifyInstance } from "fastify";
import { Histogram, type Registry } from "prom-client";

export function addMetrics(server: FastifyInstance, registry: Registry): void {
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
    latency.observe({ method: request.method, route, status: reply.statusCode }, reply.elapsedTime / 1000);
    done();
  });

  server.get("/metrics", { config: { scope: "any" }, schema: { summary: "Metrics for Prometheus" } }, (_, reply) => {
    reply.type(registry.contentType);
    return registry.metrics();
  });
}
