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
import { acceptOnlyJson } from "./body.ts";
import { refuseMalformed, refuseUnknownRoutes, sendProblem } from "./errors.ts";
import { type ApiKey, addGuard } from "./guard.ts";
import { addHealth } from "./health.ts";
import { addHome } from "./home.ts";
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

export interface ServerOptions {
  logger: Logger;
  /** Where the server will listen. Anything but loopback needs keys. */
  host: string;
  keys: readonly ApiKey[];
  registry: Registry;
  /** Why the service cannot do its job at present, if it cannot. */
  trouble: () => string | undefined;
}

/** A server with all that services share. Each adds its routes, with zod schemas and `config: { scope }`. */
export async function createServer({ logger, host, keys, registry, trouble }: ServerOptions): Promise<Server> {
  const server = Fastify({
    loggerInstance: logger as FastifyBaseLogger,
    logController: new LogController({ disableRequestLogging: true }),
    // Requests are not logged, so a logger for each would be wasted.
    childLoggerFactory: (parent) => parent,
    bodyLimit: LIMITS.bodyBytes,
    http: { maxHeaderSize: LIMITS.headerBytes },
    requestTimeout: 300_000,
    // Requests that arrive while it drains are served: Fastify's own refusal is not a problem document.
    return503OnClosing: false,
    frameworkErrors: sendProblem,
    clientErrorHandler: refuseMalformed,
  });
  server.setErrorHandler(sendProblem);
  addGuard(server, host, keys);
  refuseUnknownRoutes(server);
  acceptOnlyJson(server);
  addValidation(server);
  await addOpenApi(server);
  addHome(server);
  addMetrics(server, registry);
  addHealth(server, trouble);
  return server.withTypeProvider<ZodTypeProvider>();
}
