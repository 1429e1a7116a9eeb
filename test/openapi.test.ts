import { execFile } from "node:child_process";
import { resolve } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test } from "vitest";
import { pythonWith } from "./backends/python.ts";
import { type Service, Site } from "./support/site.ts";

const KEY = "a-key-of-the-shop-0123456789";
const FOLDER = resolve("test/schemathesis");

let site: Site;
let api: Service;
const call = (method, path, query = {}, body = undefined) =>
  api.call(method, path, query, body, { authorization: `Bearer ${KEY}` });

beforeAll(async () => {
  site = new Site("embedded");
  api = await site.start("serve", "--key", KEY, "--config", site.file("eddy.yaml", "scenarios: { home: { n: 4 } }"));
  await api.ready();
});
afterAll(() => site.close());

test("every route has a name, a success, its refusals and a description of each parameter", async () => {
  const { paths } = (await call("GET", "/openapi.json")).body;
  const operations = Object.values(paths).flatMap(Object.values);
  expect(new Set(operations.map(({ operationId }) => operationId)).size).toBe(operations.length);
  for (const { operationId, summary, responses, parameters = [] } of operations) {
    const success = responses[200] ?? responses[202];
    expect([summary, success?.content], operationId).toEqual([expect.any(String), expect.any(Object)]);
    expect(success.description, operationId).not.toBe("Default Response");
    expect(responses[400].content, operationId).toHaveProperty(["application/problem+json"]);
    for (const { name, description } of parameters) expect(description, `${operationId} ${name}`).toBeTruthy();
  }
  expect(paths["/v1/similar-items"].get.parameters).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ name: "itemId", required: true }),
      expect.objectContaining({ name: "n", schema: { type: "integer", minimum: 1, maximum: 1000 } }),
    ]),
  );
});

test("schemathesis finds no fault", { timeout: 600_000 }, async () => {
  // Generated requests favour the id "0", so that their answers are not all empty.
  const ids = ["0", "1", "2", "3"];
  const items = ids.map((itemId) => ({ itemId, title: "Tea", categories: ["0"], attributes: { price: 1 } }));
  const events = ids.flatMap((userId, k) =>
    ids.slice(0, k + 1).map((itemId) => ({ userId, itemId, type: "rating", value: k })),
  );
  const variants = [{ name: "a" }, { name: "b", model: "popular" }];
  expect((await call("PUT", "/v1/items", {}, items)).status).toBe(202);
  expect((await call("POST", "/v1/events", { wait: true }, events)).status).toBe(200);
  expect((await call("PUT", "/v1/experiments", {}, { name: "0", traffic: 1, variants })).status).toBe(200);

  const { EDDY_TEST_EXAMPLES: examples = "5", EDDY_TEST_SEED: seed = "1" } = process.env;
  const command = [
    "-m",
    "schemathesis.cli",
    "--config-file",
    `${FOLDER}/schemathesis.toml`,
    "run",
    `${api.url}/openapi.json`,
  ];
  const flags = ["--header", `Authorization: Bearer ${KEY}`, "--seed", seed, "--max-examples", examples, "--no-shrink"];
  const env = { ...process.env, SCHEMATHESIS_HOOKS: `${FOLDER}/formats.py`, PYTHONDONTWRITEBYTECODE: "1" };
  const python = await pythonWith(`${FOLDER}/requirements.txt`);
  // Load is no fault of the schema.
  const { stdout } = await promisify(execFile)(python, [...command, ...flags, "--suppress-health-check", "too_slow"], {
    env,
    cwd: site.folder,
  }).catch((error) => expect.fail(error.stdout + error.stderr));
  expect(stdout).toMatch(/Selected: (\d+)\/\1\s+Tested: \1\s/);
  expect(api.eddy.stderr).not.toContain('"level":"error"');
});
