import { idSchema } from "@eddy/contracts";
import { pino } from "pino";
import { Registry } from "prom-client";
import { expect, onTestFinished } from "vitest";
import { z } from "zod";
import { createServer, HttpProblem } from "./index.ts";

const record = z.object({ userId: idSchema });

/** A server with a few routes of each kind, closed when the test ends. */
export async function start(options = {}) {
  const logged = [];
  const logger = pino({}, { write: (line) => logged.push(line) });
  const defaults = {
    logger,
    host: "127.0.0.1",
    keys: [],
    namespace: "eddy",
    registry: new Registry(),
    trouble: () => undefined,
  };
  const server = await createServer({ ...defaults, ...options });
  onTestFinished(() => server.close());
  const [read, write] = [{ scope: "read" }, { scope: "write" }];
  const lookup = { querystring: z.strictObject({ userId: idSchema }), response: { 200: z.object({}) } };
  server.get("/users", { config: read, schema: lookup }, ({ query }) => query);
  server.put("/users", { config: write, schema: { body: z.union([record, z.array(record)]) } }, ({ body }) => body);
  server.delete("/users", { config: write }, () => ({}));
  server.get("/unscoped", () => ({}));
  server.get("/busy", { config: { ...read, tokens: true }, schema: { querystring: z.looseObject({}) } }, () =>
    Promise.reject(new HttpProblem(503, "still loading")),
  );
  server.get("/broken", { config: read }, () =>
    Promise.reject(Object.assign(new Error("an inner detail"), { args: ["a password"] })),
  );
  server.get("/own", { config: { ...read, tokens: true }, schema: lookup }, ({ query }) => query);
  server.post("/own", { config: { ...write, tokens: true }, schema: { body: z.unknown() } }, () => ({}));
  server.post("/tokens", { config: write, schema: { body: record } }, (request) =>
    server.issueToken(request, request.body.userId),
  );
  const put = (payload, type = "application/json") =>
    server.inject({ method: "PUT", url: "/users", payload, headers: { "content-type": type } });
  return { server, put, logged };
}

export function problemOf(response, status) {
  expect(response.statusCode).toBe(status);
  expect(response.headers["content-type"]).toMatch(/^application\/problem\+json/);
  expect(response.json()).toMatchObject({ status, title: expect.any(String), detail: expect.any(String) });
  return response.json();
}
