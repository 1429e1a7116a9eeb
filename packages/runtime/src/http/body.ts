import type { Readable } from "node:stream";
import { LIMITS } from "@eddy/contracts";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { BodyReader } from "./body-reader.ts";
import { faultOfShape } from "./json-shape.ts";
import { HttpProblem, refusal } from "./problem.ts";

// Fatal, because replacing bad bytes would silently turn different ids into one.
const utf8 = new TextDecoder("utf-8", { fatal: true });

export function acceptOnlyJson(server: FastifyInstance): void {
  // Two budgets, so that browsers cannot crowd out the shop's own back end.
  const forKeys = new BodyReader(LIMITS.bodyBytes, LIMITS.arrivingBytes);
  const forTokens = new BodyReader(LIMITS.tokenBodyBytes, LIMITS.tokenArrivingBytes);
  server.removeAllContentTypeParsers();
  server.addContentTypeParser("application/json", async (request: FastifyRequest, stream: Readable) => {
    const reader = request.tokenUser === undefined ? forKeys : forTokens;
    return parse(request, await reader.read(stream, Number(request.headers["content-length"])));
  });
}

function parse(request: FastifyRequest, bytes: Buffer): unknown {
  if (bytes.length === 0) {
    // Many clients send their default content type with every call.
    if (request.method === "DELETE" || !request.routeOptions.schema?.body) return undefined;
    throw badBody("is empty; send JSON");
  }
  if ((request.headers["content-encoding"] ?? "identity") !== "identity") {
    throw new HttpProblem(415, "Content-Encoding: is not supported; send the JSON uncompressed");
  }
  const fault = faultOfShape(bytes);
  if (fault) throw badBody(fault);
  try {
    return JSON.parse(utf8.decode(bytes));
  } catch (error) {
    throw badBody(error instanceof SyntaxError ? `is not valid JSON: ${error.message}` : "is not valid UTF-8");
  }
}

function badBody(message: string): HttpProblem {
  return refusal(400, [{ field: "body", message }]);
}
