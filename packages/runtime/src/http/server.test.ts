import { LIMITS, OperatorError } from "@eddy/contracts";
import { describe, expect, test } from "vitest";
import { listen } from "./index.ts";
import { problemOf, start } from "./server.fixture.ts";

test("the bare address lists the routes", async () => {
  const { statusCode, body } = await (await start()).server.inject("/");
  expect(statusCode).toBe(200);
  expect(body).toMatch(/^PUT +\/users$/m);
  expect(body).toMatch(/^GET +\/healthz +Whether the process is alive$/m);
});

describe("input", () => {
  test("reaches the route transformed, and the answer is not trimmed to its schema or logged", async () => {
    const { server, put, logged } = await start();
    expect((await put('{"userId": 7}', "application/json; charset=utf-8")).json()).toEqual({ userId: "7" });
    expect((await server.inject("/users?userId=T%C3%B8rst")).json()).toEqual({ userId: "Tørst" });
    expect(logged).toEqual([]);
  });

  test("every bad record is named by index and field", async () => {
    const { put } = await start();
    const { detail, errors } = problemOf(await put([{ userId: "a" }, ...Array(7).fill({})]), 400);
    expect(detail).toMatch(/^\[1\]\.userId: is required; .*and 2 more$/);
    expect(errors.map(({ field }) => field)).toEqual([1, 2, 3, 4, 5, 6, 7].map((index) => `[${index}].userId`));
    expect(problemOf(await put({}), 400).detail).toBe("userId: is required");
  });

  test("an unknown parameter is named, also on a route that takes none", async () => {
    const { server } = await start();
    for (const url of ["/users?userId=a&colour=red", "/unscoped?colour=red"]) {
      expect(problemOf(await server.inject(url), 400).detail).toBe("colour: is not a known parameter");
    }
    expect((await server.inject("/healthz?probe=1")).statusCode).toBe(200);
  });

  test.each([
    [400, "not valid JSON", "{"],
    [400, "not valid UTF-8", Buffer.from('{"userId":"T\xf8rst"}', "latin1")],
    [400, "empty", ""],
    [413, "at most 32 MiB", Buffer.alloc(LIMITS.bodyBytes + 1)],
    [415, "application/json", "{}", "text/plain"],
  ])("a bad body gets %i, saying %s", async (status, cause, payload, type = "application/json") => {
    const { put } = await start();
    expect(problemOf(await put(payload, type), status).detail).toContain(cause);
  });

  test("DELETE may have a JSON content type and no body", async () => {
    const { server } = await start();
    const headers = { "content-type": "application/json" };
    expect((await server.inject({ method: "DELETE", url: "/users", headers })).statusCode).toBe(200);
  });
});

describe("errors", () => {
  test("a wrong path is 404, and a wrong method is 405 with the right ones", async () => {
    const { server } = await start();
    problemOf(await server.inject("/nowhere"), 404);
    problemOf(await server.inject("/%zz"), 400);
    const response = await server.inject({ method: "POST", url: "/users?userId=a", payload: "{" });
    problemOf(response, 405);
    expect(response.headers.allow.split(", ").sort()).toEqual(["DELETE", "GET", "HEAD", "PUT"]);
  });

  test("503 says when to retry", async () => {
    const response = await (await start()).server.inject("/busy");
    expect(problemOf(response, 503).detail).toBe("still loading");
    expect(response.headers["retry-after"]).toBe("1");
  });

  test("an unexpected error is logged and not shown", async () => {
    const { server, logged } = await start();
    expect(problemOf(await server.inject("/broken"), 500).detail).not.toContain("inner");
    expect(logged).toEqual([expect.stringContaining("an inner detail")]);
    expect(logged[0]).not.toContain("a password");
  });

  test("a URL holds a full list of ids as long as UUIDs", async () => {
    const url = await listen((await start()).server, "127.0.0.1", 0);
    const response = await fetch(`${url}/healthz?${`itemId=${"x".repeat(36)}&`.repeat(LIMITS.listLength)}`);
    expect(response.status).toBe(200);
  });

  test("a URL too long for Node's parser gets a problem document too", async () => {
    const url = await listen((await start()).server, "127.0.0.1", 0);
    const response = await fetch(`${url}/users?userId=${"x".repeat(LIMITS.headerBytes)}`);
    expect(await response.json()).toMatchObject({ status: 431 });
  });

  test("a port in use is the operator's to fix", async () => {
    const { port } = new URL(await listen((await start()).server, "127.0.0.1", 0));
    await expect(listen((await start()).server, "127.0.0.1", Number(port))).rejects.toEqual(
      new OperatorError(`cannot listen on 127.0.0.1:${port}: the port is in use; choose another with --port`),
    );
  });
});

describe("shared routes", () => {
  test("trouble fails readiness and not liveness", async () => {
    const { server } = await start({ trouble: () => "Redis is down" });
    expect(problemOf(await server.inject("/readyz"), 503).detail).toBe("Redis is down");
    expect((await server.inject("/healthz")).statusCode).toBe(200);
  });

  test.each(["trouble", "notice"])("a server with keys tells its %s only to one who has a key", async (kind) => {
    const key = "a-key-of-16-chars";
    const { server } = await start({ keys: [{ key, scope: "read" }], [kind]: () => "redis.internal is down" });
    const ask = (bearer) => server.inject({ url: "/readyz", headers: { authorization: `Bearer ${bearer}` } });
    const [known, unknown] = [await ask(key), await ask("another")];
    expect(known.body).toContain("redis.internal");
    expect(unknown.body).not.toContain("redis.internal");
    expect(unknown.statusCode).toBe(known.statusCode);
  });

  test("a token is not told why the server is out of service", async () => {
    const { server } = await start();
    const { token } = (await server.inject({ method: "POST", url: "/tokens", payload: { userId: "ali" } })).json();
    const ask = (headers) => server.inject({ url: "/busy?userId=ali", headers });
    expect(problemOf(await ask({}), 503).detail).toBe("still loading");
    expect(problemOf(await ask({ authorization: `Bearer ${token}` }), 503).detail).not.toContain("loading");
  });

  test("latency is counted by route, not by URL", async () => {
    const { server } = await start();
    for (const url of ["/users?userId=a", "/users?userId=b", "/nowhere"]) await server.inject(url);
    const { body } = await server.inject("/metrics");
    expect(body).toContain('_count{method="GET",route="/users",status="200"} 2');
    expect(body).not.toContain("nowhere");
  });

  test("the OpenAPI document describes input as it is sent, and errors", async () => {
    const { paths } = (await (await start()).server.inject("/openapi.json")).json();
    const { parameters, responses } = paths["/users"].get;
    expect(parameters).toMatchObject([{ name: "userId", in: "query", required: true }]);
    expect(JSON.stringify(parameters[0].schema)).toContain("integer");
    expect(responses[400].content).toHaveProperty(["application/problem+json"]);
  });
});

describe("with no keys", () => {
  test.each(["0.0.0.0", "::", "127.example.test"])("refuses to serve on %s", async (host) => {
    await expect(start({ host })).rejects.toThrow(/--key or EDDY_KEY/);
  });

  test.each([
    [200, { host: "[::1]:8080" }],
    [200, { host: "127.0.0.1:8080", origin: "http://127.0.0.1:8080" }],
    [403, { host: "example.test" }],
    [403, { host: "localhost.example.test" }],
    [403, { host: "localhost:8080", origin: "https://example.test" }],
    [403, { host: "localhost:8080", origin: "null" }],
  ])("answers %i to %o", async (status, headers) => {
    expect((await (await start()).server.inject({ url: "/unscoped", headers })).statusCode).toBe(status);
  });
});

describe("with keys", () => {
  const keys = ["read", "write", "admin"].map((scope) => ({ key: `${scope}-key`, scope }));

  test.each([
    ["GET", "/users?userId=a", [401, 401, 200, 403, 200]],
    ["DELETE", "/users", [401, 401, 403, 200, 200]],
    ["GET", "/unscoped", [401, 401, 403, 403, 200]],
    ["GET", "/metrics", [401, 401, 200, 200, 200]],
    ["GET", "/openapi.json", [401, 401, 200, 200, 200]],
    ["GET", "/", [401, 401, 200, 200, 200]],
    ["GET", "/nowhere", [401, 401, 404, 404, 404]],
    ["GET", "/readyz", [200, 200, 200, 200, 200]],
  ])("%s %s answers no key, a wrong one, read, write and admin with %j", async (method, url, expected) => {
    const { server } = await start({ keys, host: "0.0.0.0" });
    const statuses = [];
    for (const key of [undefined, "wrong", "read-key", "write-key", "admin-key"]) {
      const headers = { host: "example.test", ...(key && { authorization: `Bearer ${key}` }) };
      statuses.push((await server.inject({ method, url, headers })).statusCode);
    }
    expect(statuses).toEqual(expected);
  });
});
