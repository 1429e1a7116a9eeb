import { STATUS_CODES } from "node:http";
import type { Socket } from "node:net";
import { LIMITS } from "@eddy/contracts";
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { clip, HttpProblem, PROBLEM_TYPE, Throttled } from "./problem.ts";

export function sendProblem(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  let problem = error instanceof HttpProblem ? error : translate(error, request);
  // The cause may name hosts and topics, and any visitor can have a token.
  if (problem.status === 503 && request.tokenUser !== undefined) {
    problem = new HttpProblem(503, "it cannot be done now, and a write may or may not be stored; send it again");
  }
  if (problem.status === 401) reply.header("www-authenticate", "Bearer");
  if (problem.status === 503) reply.header("retry-after", "1");
  if (problem instanceof Throttled) reply.header("retry-after", problem.seconds);
  // Closing on a sender in mid-body would reset the connection before it read the answer. The rest is discarded instead.
  if (!request.raw.complete && [413, 503].includes(problem.status)) reply.removeHeader("connection");
  reply.code(problem.status).type(PROBLEM_TYPE).send(JSON.stringify(problem));
}

function translate(error: FastifyError, request: FastifyRequest): HttpProblem {
  switch (error.code) {
    case "FST_ERR_CTP_INVALID_MEDIA_TYPE":
      return new HttpProblem(415, "Content-Type: must be application/json, with the body as JSON in UTF-8");
    case "FST_ERR_BAD_URL":
      return new HttpProblem(400, "the path of the URL is not validly percent-encoded");
  }
  // Fastify marks the client's own faults.
  if (error.statusCode && error.statusCode < 500) return new HttpProblem(error.statusCode, clip(error.message));
  // The stack alone: libraries attach to an error the command or request that failed, with its credentials.
  request.log.error(
    { stack: error.stack ?? String(error), method: request.method, route: request.routeOptions.url },
    "a request failed",
  );
  return new HttpProblem(500, "the server failed to answer; its log has the cause");
}

/** Answers 404 or 405 before the body is read, so that a fault in the body cannot hide the wrong address. */
export function refuseUnknownRoutes(server: FastifyInstance): void {
  server.addHook("onRequest", (request, reply, done) => {
    if (!request.is404) return done();
    const [url] = request.url.split("?");
    // Preflights are answered for any path, so they do not show that a route exists.
    const allowed = server.supportedMethods
      .filter((method) => method !== "OPTIONS" && server.findRoute({ method, url }))
      .join(", ");
    if (!allowed) return done(new HttpProblem(404, `there is no route ${clip(url)}; /openapi.json lists the routes`));
    reply.header("allow", allowed);
    done(new HttpProblem(405, `${clip(url)} does not take ${request.method}; use ${allowed}`));
  });
}

/** Answers what Node's parser refused, for which there is no request to reply to. */
export function refuseMalformed(error: NodeJS.ErrnoException, socket: Socket): void {
  if (socket.writable && error.code !== "ECONNRESET") {
    const problem = malformed(error.code);
    const body = JSON.stringify(problem);
    socket.write(
      `HTTP/1.1 ${problem.status} ${STATUS_CODES[problem.status]}\r\nConnection: close\r\n` +
        `Content-Type: ${PROBLEM_TYPE}\r\nContent-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`,
    );
  }
  socket.destroy();
}

function malformed(code: string | undefined): HttpProblem {
  switch (code) {
    case "HPE_HEADER_OVERFLOW":
      return new HttpProblem(
        431,
        `the URL and headers must be at most ${LIMITS.headerBytes / 1024} KiB; send fewer ids`,
      );
    case "ERR_HTTP_REQUEST_TIMEOUT":
      return new HttpProblem(408, "the request took too long to arrive");
    default:
      return new HttpProblem(400, "the request is not valid HTTP; percent-encode spaces and non-ASCII text in the URL");
  }
}
