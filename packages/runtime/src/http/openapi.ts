import swagger, { type SwaggerTransform } from "@fastify/swagger";
import type { FastifyInstance } from "fastify";
import { jsonSchemaTransform, jsonSchemaTransformObject } from "fastify-type-provider-zod";
import { z } from "zod";
import { PROBLEM_TYPE, problemSchema } from "./problem.ts";

export interface DocumentedResponse {
  description: string;
  content: Record<string, { schema: z.ZodType }>;
}

/** For a route's `response`, where the answer is not plain JSON. */
export function responseOfType(type: string, description: string, schema: z.ZodType = z.string()): DocumentedResponse {
  return { description, content: { [type]: { schema } } };
}

/** For a route's `response`: a refusal of its own, beyond those that all routes share. */
export function problemResponse(description: string): DocumentedResponse {
  return responseOfType(PROBLEM_TYPE, description, problemSchema);
}

const ANY_ROUTE = {
  400: problemResponse("The request is wrong. `errors` names each bad field"),
  403: problemResponse("The key, token, Host or Origin may not do this"),
  431: problemResponse("The URL and headers are too long"),
  500: problemResponse("The server failed. Its log has the cause"),
  503: problemResponse("It cannot be done now. Try again after Retry-After seconds"),
};
const WITH_KEY = {
  401: problemResponse("The key or token is missing, unknown or expired"),
  429: problemResponse("The caller is over its rate limit. Try again after Retry-After seconds"),
};
const WITH_BODY = {
  408: problemResponse("The body took too long to arrive"),
  413: problemResponse("The body is too large"),
  415: problemResponse("The body is not uncompressed application/json"),
};

const INTRODUCTION =
  "A streaming recommender. Ids travel in query strings and bodies, never in paths, so any id works. " +
  "An unknown query parameter is a 400. Errors are RFC 9457 problem documents.";

/** Adds what all routes share: a name, the key, and the usual refusals. */
const transform: SwaggerTransform = (input) => {
  const { schema, route, url } = input;
  const scope = route.config?.scope ?? "admin";
  const byToken: Record<string, string[]>[] = route.config?.tokens ? [{ token: [] }] : [];
  const [, version, group] = url.split("/");
  const words = url.replace(/^\/v1/, "").replace(/\W+(\w)/g, (_, first: string) => first.toUpperCase());
  const documented = jsonSchemaTransform({
    ...input,
    schema: {
      ...schema,
      operationId: String(route.method).toLowerCase() + words,
      tags: [version === "v1" ? group : "service"],
      security: scope === "public" ? [] : [{ key: scope === "any" ? [] : [scope] }, ...byToken],
      response: {
        ...ANY_ROUTE,
        ...(scope !== "public" && WITH_KEY),
        ...(schema.body !== undefined && WITH_BODY),
        ...(schema.response as object | undefined),
      },
    },
  });
  for (const response of Object.values(documented.schema.response ?? {})) response.description ??= schema.summary;
  return documented;
};

/** Describes the routes that are added after this call. */
export async function addOpenApi(server: FastifyInstance): Promise<void> {
  await server.register(swagger, {
    openapi: {
      openapi: "3.1.0",
      info: { title: "Eddy", version: "1", description: INTRODUCTION },
      components: {
        securitySchemes: {
          key: { type: "http", scheme: "bearer", description: "Needed if the server has keys." },
          token: { type: "http", scheme: "bearer", bearerFormat: "JWT", description: "From /v1/tokens, for one user." },
        },
      },
    },
    transform,
    transformObject: jsonSchemaTransformObject,
  });
  const schema = { summary: "The OpenAPI document", response: { 200: z.looseObject({ openapi: z.string() }) } };
  server.get("/openapi.json", { config: { scope: "any" }, schema }, () => server.swagger());
}
