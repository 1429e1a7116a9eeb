import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { LIMITS } from "@eddy/contracts";
import { expect, onTestFinished, test } from "vitest";
import { ApiClient } from "../api-client.ts";
import { Sender, SORTING_WINDOW } from "./sender.ts";

/** `answer` gives a status and a body, or nothing in order to drop the connection. */
async function setUp(answer, options = {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const seen = { url: request.url, key: request.headers.authorization, body: await json(request) };
    const [status, problem = {}] = answer(seen, requests.push(seen)) ?? [];
    if (!status) request.socket.destroy();
    else response.writeHead(status, { "content-type": "application/problem+json" }).end(JSON.stringify(problem));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close());
  const client = new ApiClient({
    url: `http://127.0.0.1:${server.address().port}/`,
    key: "k",
    retryDelays: [1, 1, 1],
    ...options,
  });
  const rejected = [];
  const waits = [];
  const sender = new Sender(client, "events", {
    reject: (...why) => rejected.push(why),
    waiting: (s) => waits.push(s),
  });
  const send = async (types) => {
    await sender.add(
      "f",
      types.map((type, index) => ({ line: index + 1, record: { id: index, type } })),
    );
    await sender.finish();
  };
  return { server, requests, rejected, waits, sender, send };
}

const accept = ({ url }) => [url.endsWith("wait=true") ? 200 : 202];

test("batches go in order and within the limit, and only the last one waits", async () => {
  const { requests, send } = await setUp(accept);
  await send(Array(25_000).fill("view"));
  expect(requests.flatMap(({ body }) => body.map(({ id }) => id))).toEqual([...Array(25_000).keys()]);
  expect(requests.every(({ body, key }) => body.length <= LIMITS.recordsPerBody && key === "Bearer k")).toBe(true);
  expect(requests.filter(({ url }) => url === "/v1/events?wait=true")).toEqual([requests.at(-1)]);
});

test("events go by time across files, and ties and undated ones keep their order", async () => {
  const { requests, sender } = await setUp(accept);
  const entries = (times) => Object.entries(times).map(([id, timestamp]) => ({ line: 1, record: { id, timestamp } }));
  await sender.add("f", entries({ e: undefined, c: 9, a: 1 }));
  await sender.add("g", entries({ f: null, d: 9, b: 2 }));
  await sender.finish();
  expect(requests[0].body.map(({ id }) => id).join("")).toBe("abcdef");
});

test("a long file is sent before it ends, and whole", async () => {
  const { sender } = await setUp(accept);
  await sender.add("f", Array(SORTING_WINDOW + 1).fill({ line: 1, record: {} }));
  expect(sender.accepted).toBeGreaterThan(0);
  await sender.finish();
  expect(sender.accepted).toBe(SORTING_WINDOW + 1);
});

test("it asks with empty writes until everything is applied", async () => {
  const { requests, send } = await setUp((_, count) => [count < 3 ? 202 : 200]);
  await send(["view"]);
  expect(requests.map(({ body }) => body.length)).toEqual([1, 0, 0]);
});

test("a wait for updaters that are down is announced, and ends", async () => {
  const { waits, send } = await setUp(() => [202], { timeout: 2 });
  await expect(send(["view"])).rejects.toThrow(/not applied .* updater.*--timeout$/);
  expect(waits).toHaveLength(1);
});

test.each([404, 405])("the %i of a query service points to ingest", async (status) => {
  const { send } = await setUp(() => [status]);
  await expect(send(["view"])).rejects.toThrow("set --url to the ingest service");
});

test("a type that the server refuses once is reported for every row, and the rest are resent", async () => {
  const { requests, rejected, sender, send } = await setUp((request) => {
    const index = request.body.findIndex(({ type }) => type === "wink");
    return index < 0 ? accept(request) : [400, { errors: [{ field: `[${index}].type`, message: "is unknown" }] }];
  });
  await send(["view", "wink", "share", "wink"]);
  expect(requests.map(({ body }) => body.length)).toEqual([4, 2]);
  expect(rejected).toEqual([2, 4].map((line) => ["f", line, "type: is unknown"]));
  expect(sender.accepted).toBe(2);
});

test("dropped connections and a busy server are retried", async () => {
  const { sender, send } = await setUp((_, count) => [undefined, [429], [503], [200]][count - 1]);
  await send(["view"]);
  expect(sender.accepted).toBe(1);
});

test("retries come to an end, and no later batch is sent", async () => {
  const { requests, send } = await setUp(() => [503, { detail: "the log is full" }]);
  await expect(send(Array(25_000).fill("view"))).rejects.toThrow("503: the log is full");
  expect(requests.map(({ body }) => body[0].id)).toEqual([0, 0, 0, 0]);
});

test("a wrong key names the flag", async () => {
  const { send } = await setUp(() => [401]);
  await expect(send(["view"])).rejects.toThrow("did not accept the key; set --key");
});

test("an unreachable server names the flag", async () => {
  const { server, send } = await setUp(accept);
  await once(server.close(), "close");
  await expect(send(["view"])).rejects.toThrow(/^Cannot reach .*--url$/);
});
