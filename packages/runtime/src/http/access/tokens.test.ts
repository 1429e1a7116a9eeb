import * as fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { problemOf, start } from "../server.fixture.ts";

const keys = [
  { key: "admin-key", scope: "admin" },
  { key: "read-key", scope: "read" },
  { key: "write-key", scope: "write" },
  { key: "both-key", scope: "read" },
  { key: "both-key", scope: "write" },
];

async function serve(options = {}) {
  const { server, logged } = await start({ keys, ...options });
  const call = (bearer, method, url, payload?) =>
    server.inject({ method, url, payload, headers: { authorization: `Bearer ${bearer}` } });
  const issue = async (userId, key = "admin-key") => (await call(key, "POST", "/tokens", { userId })).json().token;
  const read = (bearer, userId = "ali") => call(bearer, "GET", `/own?${new URLSearchParams({ userId })}`);
  return { server, logged, call, issue, read };
}

afterEach(() => vi.useRealTimers());

describe("a token", () => {
  test("reads as its user and as no other, whatever the two ids are", async () => {
    const { issue, read } = await serve();
    const id = fc.string({ unit: "binary", minLength: 1 });
    const property = fc.property(id, id, async (own, suffix) => {
      const token = await issue(own);
      expect([(await read(token, own)).statusCode, (await read(token, own + suffix)).statusCode]).toEqual([200, 403]);
    });
    await fc.assert(property, { seed: 1, numRuns: 50, examples: [["__proto__", " "]] });
  });

  test.each([
    [[{ userId: "ali" }, { userId: "bo" }], "[1].userId"],
    [{ history: [{ userId: "bo" }] }, "history[0].userId"],
    [{ userIds: ["ali", "bo"] }, "userIds"],
  ])("cannot send %j", async (body, field) => {
    const { call, issue } = await serve();
    const token = await issue("ali");
    expect(problemOf(await call(token, "POST", "/own", body), 403).errors).toMatchObject([{ field }]);
    expect((await call(token, "POST", "/own", JSON.parse(JSON.stringify(body).replace("bo", "ali")))).statusCode).toBe(
      200,
    );
  });

  test.each(["GET /users?userId=ali", "HEAD /users?userId=ali", "GET /unscoped", "GET /metrics", "POST /tokens"])(
    "is refused by %s, which has not opted in",
    async (route) => {
      const { call, issue } = await serve();
      expect((await call(await issue("ali"), ...route.split(" "))).statusCode).toBe(403);
    },
  );

  test("cannot rate off the scale, as a key can", async () => {
    const rate = async (value, options = {}, bearer = undefined) => {
      const { call, issue } = await serve(options);
      return call(bearer ?? (await issue("ali")), "POST", "/own", [{ userId: "ali", type: "rating", value }]);
    };
    expect(problemOf(await rate(1e12), 403).errors).toMatchObject([{ field: "[0].value" }]);
    const tokens = { seconds: 60, requestsPerMinute: 60, ratings: { min: 1, max: 10 } };
    const answers = [
      await rate(100),
      await rate(11, { tokens }),
      await rate(10, { tokens }),
      await rate(1000, {}, "write-key"),
    ];
    expect(answers.map(({ statusCode }) => statusCode)).toEqual([200, 403, 200, 200]);
  });

  test("is issued only to a key that both reads and writes", async () => {
    const { call } = await serve();
    const status = async (key) => (await call(key, "POST", "/tokens", { userId: "ali" })).statusCode;
    expect(await Promise.all(["read-key", "write-key", "both-key", "admin-key"].map(status))).toEqual([
      403, 403, 200, 200,
    ]);
  });

  test("is good wherever its key and namespace are, and nowhere else", async () => {
    const token = await (await serve()).issue("ali", "both-key");
    const status = async (options) => (await (await serve(options)).read(token)).statusCode;
    expect(await status({ keys: keys.toReversed() })).toBe(200);
    expect(await status({ keys: keys.slice(0, 3) })).toBe(401);
    expect(await status({ keys: keys.slice(0, 4) })).toBe(401);
    expect(await status({ namespace: "staging" })).toBe(401);
  });

  test("from a server with no keys binds to its user there, and is nothing to a server with keys", async () => {
    const open = await serve({ keys: [] });
    const token = await open.issue("ali");
    const answers = [await open.read(token), await open.read(token, "bo"), await (await serve()).read(token)];
    expect(answers.map(({ statusCode }) => statusCode)).toEqual([200, 403, 401]);
  });

  test("expires", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    const { issue, read } = await serve();
    const token = await issue("ali");
    vi.advanceTimersByTime(899_000);
    expect((await read(token)).statusCode).toBe(200);
    vi.advanceTimersByTime(1000);
    expect(problemOf(await read(token), 401).detail).toContain("expired");
  });

  test("that is altered or unsigned is refused, and is neither echoed nor logged", async () => {
    const { issue, read, logged } = await serve();
    const [header, claims, signature] = (await issue("bo")).split(".");
    const edit = (part, change) =>
      Buffer.from(JSON.stringify({ ...JSON.parse(Buffer.from(part, "base64url")), ...change })).toString("base64url");
    const ali = edit(claims, { sub: "ali" });
    for (const forged of [
      `${header}.${ali}.${signature}`,
      `${edit(header, { alg: "none" })}.${ali}.`,
      "eyJx.y.z",
      "a-wrong-key",
    ]) {
      expect(JSON.stringify(problemOf(await read(forged), 401))).not.toContain(forged);
    }
    expect(logged).toEqual([]);
  });

  test("has a smaller limit on its body than a key", async () => {
    const { call, issue } = await serve();
    const body = { text: "x".repeat(300_000) };
    expect(problemOf(await call(await issue("ali"), "POST", "/own", body), 413).detail).toContain("256 KiB");
    expect((await call("admin-key", "POST", "/own", body)).statusCode).toBe(200);
  });
});

describe("rate limits", () => {
  const admitted = async (read, bearer, tries) => {
    let count = 0;
    while (count < tries && (await read(bearer)).statusCode === 200) count++;
    return count;
  };

  test("hold a user to 600 requests a minute over all their tokens, and leave others and keys alone", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    const { issue, read } = await serve();
    expect(await admitted(read, await issue("ali"), 700)).toBe(600);
    vi.advanceTimersByTime(20_000);
    const response = await read(await issue("ali", "both-key"));
    expect([problemOf(response, 429).status, response.headers["retry-after"]]).toEqual([429, "40"]);
    expect((await read(await issue("bo"), "bo")).statusCode).toBe(200);
    expect(await admitted(read, "read-key", 700)).toBe(700);
    vi.advanceTimersByTime(40_001);
    expect((await read(await issue("ali"))).statusCode).toBe(200);
  });

  test("count ten records as a request", async () => {
    const { call, issue, read } = await serve({ tokens: { seconds: 900, requestsPerMinute: 20 } });
    const token = await issue("ali");
    await call(token, "POST", "/own", Array(150).fill({}));
    expect(await admitted(read, token, 20)).toBe(4);
  });

  test("apply to a key that is given one", async () => {
    const { read } = await serve({ keys: [{ key: "partner", scope: "read", requestsPerMinute: 3 }] });
    expect(await admitted(read, "partner", 10)).toBe(3);
  });
});

describe.each([
  ["keys", keys],
  ["no keys", []],
])("with %s, cross-origin", (_, keys) => {
  const SHOP = "https://shop.example";
  const preflight = (server, origin) =>
    server.inject({ method: "OPTIONS", url: "/own", headers: { origin, "access-control-request-method": "POST" } });

  test("calls are allowed from the listed origins only", async () => {
    const { server } = await serve({ keys, origins: [SHOP] });
    const { statusCode, headers } = await preflight(server, SHOP);
    expect([statusCode, headers["access-control-allow-origin"], headers.vary]).toEqual([204, SHOP, "Origin"]);
    for (const origin of [`${SHOP}.other.example`, "http://shop.example", "null"]) {
      expect((await preflight(server, origin)).headers).not.toHaveProperty("access-control-allow-origin");
    }
    expect((await preflight((await serve({ keys })).server, SHOP)).headers).not.toHaveProperty(
      "access-control-allow-origin",
    );
  });

  test("pages can read a refusal and its Retry-After", async () => {
    const { server } = await serve({ keys, origins: [SHOP] });
    const headers = { origin: SHOP, authorization: "Bearer admin-key" };
    expect((await server.inject({ url: "/busy", headers })).headers).toMatchObject({
      "retry-after": "1",
      "access-control-allow-origin": SHOP,
      "access-control-expose-headers": "retry-after",
    });
    problemOf(await server.inject({ url: "/nowhere", headers }), 404);
  });
});
