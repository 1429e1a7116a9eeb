import { LIMITS } from "@eddy/contracts";
import Fastify, {
  type FastifyBaseLogger,
  type FastifyInstance,
  LogController,
  type RawReplyDefaultExpression,
  type RawRequestDefaultExpression,
  type RawServerDefault,
} from "fastify";
import type { ZodTypeProvider } from "fastify-type-provider-zod";
import type { Logger } from "pino";
import type { Registry } from "prom-client";
import { addCors } from "./access/cors.ts";
import { type Access, addGuard } from "./access/guard.ts";
import { acceptOnlyJson } from "./body.ts";
import { addClientScript } from "./client-script.ts";
import { refuseMalformed, refuseUnknownRoutes, sendProblem } from "./errors.ts";
import { addHealth } from "./health.ts";
import { addHome } from "./home.ts";
import { shedWhenBehind } from "./lag.ts";
import { addMetrics } from "./metrics.ts";
import { addOpenApi } from "./openapi.ts";
import { addValidation } from "./validation.ts";

export type Server = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

export interface ServerOptions extends Access {
  logger: Logger;
  registry: Registry;
  /** Whether `/` is the dashboard, which needs the routes of the query service. */
  dashboard?: boolean;
  /** Why the service cannot do its job at present, if it cannot. */
  trouble: () => string | undefined;
  /** What an operator should know, although the service is ready. */
  notice?: () => string | undefined;
}

/** A server with all that services share. Each adds its routes, with zod schemas and `config: { scope }`. */
export async function createServer({
  logger,
  registry,
  trouble,
  notice,
  dashboard = false,
  ...access
}: ServerOptions): Promise<Server> {
  const server = Fastify({
    loggerInstance: logger as FastifyBaseLogger,
    logController: new LogController({ disableRequestLogging: true }),
    // Requests are not logged, so a logger for each would be wasted.
    childLoggerFactory: (parent) => parent,
    http: { maxHeaderSize: LIMITS.headerBytes, headersTimeout: 30_000, connectionsCheckingInterval: 5000 },
    requestTimeout: 300_000,
    // Requests that arrive while it drains are served: Fastify's own refusal is not a problem document.
    return503OnClosing: false,
    frameworkErrors: sendProblem,
    clientErrorHandler: refuseMalformed,
  });
  server.server.maxConnections = LIMITS.connections;
  server.setErrorHandler(sendProblem);
  await addCors(server, access.origins ?? []);
  shedWhenBehind(server);
  addGuard(server, access);
  refuseUnknownRoutes(server);
  acceptOnlyJson(server);
  addValidation(server);
  await addOpenApi(server);
  addHome(server, dashboard);
  addClientScript(server);
  addMetrics(server, registry, trouble, notice);
  addHealth(server, trouble, notice);
  return server.withTypeProvider<ZodTypeProvider>();
}
