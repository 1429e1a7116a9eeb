import swagger, { type SwaggerTransform } from "@fastify/swagger";
import type { FastifyInstance } from "fastify";
import { jsonSchemaTransform, jsonSchemaTransformObject } from "fastify-type-provider-zod";
import { PROBLEM_TYPE, problemSchema } from "./problem.ts";

const PROBLEM = { description: "An RFC 9457 problem document", content: { [PROBLEM_TYPE]: { schema: problemSchema } } };

/** Adds what all routes share: the shape of errors, and the key. */
const transform: SwaggerTransform = (input) => {
  const { schema, route } = input;
  const scope = route.config?.scope ?? "admin";
  const byToken: Record<string, string[]>[] = route.config?.tokens ? [{ token: [] }] : [];
  return jsonSchemaTransform({
    ...input,
    schema: {
      ...schema,
      security: scope === "public" ? [] : [{ key: scope === "any" ? [] : [scope] }, ...byToken],
      response: { ...(schema.response as object | undefined), default: PROBLEM },
    },
  });
};

/** Describes the routes that are added after this call. */
export async function addOpenApi(server: FastifyInstance): Promise<void> {
  await server.register(swagger, {
    openapi: {
      openapi: "3.1.0",
      info: { title: "Eddy", version: "1" },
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
  server.get("/openapi.json", { config: { scope: "any" }, schema: { summary: "The OpenAPI document" } }, () =>
    server.swagger(),
  );
}
