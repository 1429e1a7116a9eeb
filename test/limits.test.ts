import { afterAll, beforeAll, expect, test } from "vitest";
import { Api } from "./support/api.ts";
import { Site } from "./support/site.ts";

const MIB = 2 ** 20;
const site = new Site("embedded");
let api: Api;

beforeAll(async () => {
  const eddy = site.spawn(["serve", ...site.flags, "--port", "0"], { NODE_OPTIONS: "--max-old-space-size=256" });
  api = new Api(await eddy.prints(/http:\S+(?=\n)/));
});
afterAll(() => site.close());

const list = (member: string, count: number) => `[${Array(count).fill(member)}]`;
const fields = (count: number, prefix: string) => Array.from({ length: count }, (_, index) => `"${prefix}${index}":0`);
const VIEW = '"userId":"u","itemId":"i","type":"view"';

test.for([
  ["open brackets", "POST /v1/events", () => "[".repeat(32 * MIB), "nested at most 64"],
  ["empty objects", "POST /v1/events", () => list("{}", 11e6), "at most 10000 records"],
  ["tiny lists", "POST /v1/events", () => list(list("[0]", 800), 10_000), "at most 1000000 values"],
  ["the most objects allowed", "POST /v1/events", () => list(list("{}", 49), 10_000), "must be a JSON object"],
  [
    "unknown fields",
    "PUT /v1/items",
    () => `[${Array.from({ length: 9000 }, (_, i) => `{"itemId":1,${fields(100, `field-${i}-`)}}`)}]`,
    "not a known field",
  ],
  ["bad tags", "PUT /v1/items", () => list(`{"itemId":1,"tags":${list("null", 9000)}}`, 100), "[0].tags[0]"],
  [
    "bad attributes",
    "PUT /v1/users",
    () =>
      `{"userId":1,"attributes":{${fields(99, "a")
        .join()
        .replaceAll(":0", `:${list("null", 9999)}`)}}}`,
    "at most 10000 values",
  ],
  ["one name", "PUT /v1/items", () => `{"itemId":1,"ø€${"x".repeat(31 * MIB)}":0}`, "not a known field"],
  ["one id", "POST /v1/events", () => `{${VIEW},"id":"${"x".repeat(31 * MIB)}"}`, "at most 256"],
  ["one attribute", "PUT /v1/users", () => `{"userId":1,"attributes":"${"x".repeat(31 * MIB)}"}`, "attributes"],
] as const)("under a 256 MiB heap, a body full of %s gets a short refusal", async ([, route, make, cause]) => {
  const [method, path] = route.split(" ");
  const { status, body } = await api.call(method, path, {}, make());
  expect([status, body.detail]).toEqual([400, expect.stringContaining(cause)]);
  expect(JSON.stringify(body).length).toBeLessThan(MIB);
});

test("every bad record of a full body is named", async () => {
  const { body } = await api.call("POST", "/v1/events", {}, list("{}", 10_000));
  expect(new Set(body.errors.map(({ field }) => field.split(".")[0])).size).toBe(10_000);
});

async function post(body: Buffer) {
  const headers = { "content-type": "application/json" };
  const response = await fetch(`${api.url}/v1/events`, { method: "POST", headers, body });
  await response.text();
  return `${response.status} ${response.headers.get("retry-after") ?? ""}`.trim();
}

test("a sender past the size limit hears why", async () => {
  expect(await post(Buffer.alloc(40 * MIB, " "))).toBe("413");
});

test("of many large bodies at once, each is stored or told to come back", async () => {
  const body = Buffer.from(list(`{${VIEW},"note":"${"x".repeat(30_000)}"}`, 1000));
  const answers = await Promise.all(Array.from({ length: 16 }, () => post(body)));
  expect(new Set(answers)).toEqual(new Set(["202", "503 1"]));
  expect((await api.settled()).events.applied).toBe(1000 * answers.filter((answer) => answer === "202").length);
});

test("full batches of ordinary events, sixteen at a time, are all taken", async () => {
  const body = Buffer.from(list(`{${VIEW},"id":"the-same","timestamp":"2027-01-02T08:00:00Z"}`, 10_000));
  expect(await Promise.all(Array.from({ length: 16 }, () => post(body)))).toEqual(Array(16).fill("202"));
});
