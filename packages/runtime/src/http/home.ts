import type { FastifyInstance } from "fastify";

/** Tells someone who opens the bare address what this service answers. */
export function addHome(server: FastifyInstance): void {
  server.get("/", { config: { scope: "any" }, schema: { hide: true } }, () => {
    const paths = server.swagger().paths as Record<string, Record<string, { summary?: string }>>;
    const routes = Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, { summary = "" }]) =>
        `${method.toUpperCase().padEnd(7)}${path.padEnd(21)} ${summary}`.trimEnd(),
      ),
    );
    return `Eddy, a streaming recommender. /openapi.json gives the parameters of these routes.\n\n${routes.join("\n")}\n`;
  });
}
