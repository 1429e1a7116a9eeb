import type { FastifyInstance, FastifyRequest } from "fastify";
import { HttpProblem } from "./problem.ts";

// Fatal, because replacing bad bytes would silently turn different ids into one.
const utf8 = new TextDecoder("utf-8", { fatal: true });

export function acceptOnlyJson(server: FastifyInstance): void {
  server.removeAllContentTypeParsers();
  server.addContentTypeParser("application/json", { parseAs: "buffer" }, parse);
}

async function parse(request: FastifyRequest, bytes: Buffer): Promise<unknown> {
  if (bytes.length === 0) {
    // Many clients send their default content type with every call.
    if (request.method === "DELETE" || !request.routeOptions.schema?.body) return undefined;
    throw badBody("is empty; send JSON");
  }
  if ((request.headers["content-encoding"] ?? "identity") !== "identity") {
    throw new HttpProblem(415, "Content-Encoding: is not supported; send the JSON uncompressed");
  }
  try {
    return JSON.parse(utf8.decode(bytes));
  } catch (error) {
    throw badBody(error instanceof SyntaxError ? `is not valid JSON: ${error.message}` : "is not valid UTF-8");
  }
}

function badBody(message: string): HttpProblem {
  return new HttpProblem(400, `body: ${message}`, [{ field: "body", message }]);
}
