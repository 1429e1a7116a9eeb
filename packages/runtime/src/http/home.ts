import type { FastifyInstance } from "fastify";
import { addDashboard } from "./dashboard.ts";

/** The bare address has the dashboard, or else a list of what this service answers. That list is at `/routes` too. */
export function addHome(server: FastifyInstance, dashboard: boolean): void {
  addRouteList(server, "/routes");
  if (dashboard) addDashboard(server);
  else addRouteList(server, "/");
}

function addRouteList(server: FastifyInstance, url: string): void {
  server.get(url, { config: { scope: "any" }, schema: { hide: true } }, () => {
    const paths = server.swagger().paths as Record<string, Record<string, { summary?: string }>>;
    const routes = Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, { summary = "" }]) =>
        `${method.toUpperCase().padEnd(7)}${path.padEnd(26)} ${summary}`.trimEnd(),
      ),
    );
    return `Eddy, a streaming recommender. /openapi.json gives the parameters of these routes.\n\n${routes.join("\n")}\n`;
  });
}
