import { expect, test } from "vitest";
import { EddyClient } from "../dist/client/index.js";
import { siteFor } from "./support/site.ts";

const KEY = "a-key-of-the-shop-0123456789";
const as = (bearer: string) => ({ authorization: `Bearer ${bearer}` });

test("a token from ingest serves its user's browser at ingest and query, and does nothing else", async (context) => {
  const site = siteFor(context, "kafka");
  const flags = ["--key", KEY, "--log-level", "debug"];
  const ingest = await site.start("ingest", ...flags);
  const [query, updater] = await Promise.all([site.start("query", ...flags), site.start("updater", ...flags)]);
  const urls = { url: query.url, ingestUrl: ingest.url };
  const { token } = await new EddyClient({ ...urls, key: KEY }).createToken("ali");
  const lost = [];
  const onError = ({ status }, [{ itemId }]) => lost.push([itemId, status]);
  const browser = new EddyClient({ ...urls, userId: "ali", token: async () => token, onError });

  browser.track({ itemId: "tea", type: "view" });
  browser.track({ itemId: "not-mine", type: "view", userId: "bo" });
  browser.track({ itemId: "no-value", type: "rating" });
  await browser.flush();
  expect(lost).toEqual([
    ["no-value", 400],
    ["not-mine", 403],
  ]);
  await expect
    .poll(async () => (await ingest.call("POST", "/v1/events", { wait: true }, [], as(KEY))).status, {
      timeout: 90_000,
    })
    .toBe(200);
  expect((await browser.history()).events).toMatchObject([{ itemId: "tea" }]);
  expect((await browser.recommendations({ seen: "include", exclude: ["a", "b"] })).items).toMatchObject([
    { itemId: "tea" },
  ]);
  await expect(browser.history({ userId: "bo" })).rejects.toMatchObject({ status: 403 });
  await expect(browser.similarItems("tea", { userId: "bo" })).rejects.toMatchObject({ status: 403 });

  const open = [];
  for (const service of [ingest, query]) {
    const { paths } = (await service.call("GET", "/openapi.json", {}, undefined, as(KEY))).body;
    for (const path of Object.keys(paths).filter((path) => path.startsWith("/v1/"))) {
      for (const method of Object.keys(paths[path]).map((name) => name.toUpperCase())) {
        const { status } = await service.call(method, path, { userId: "ali" }, undefined, as(token));
        if (status !== 403) open.push(`${method} ${path}`);
      }
    }
  }
  // A route joins this list only if it says nothing of other users.
  expect(open.toSorted()).toEqual([
    "GET /v1/history",
    "GET /v1/predictions",
    "GET /v1/recommendations",
    "GET /v1/similar-items",
    "POST /v1/events",
    "POST /v1/recommendations",
    "POST /v1/similar-items",
  ]);
  for (const { eddy } of [ingest, query, updater]) {
    for (const secret of [KEY, token]) expect(eddy.stdout + eddy.stderr).not.toContain(secret);
  }
});

test.for([
  ["a key that YAML takes for an alias", "keys:\n  - { key: *s3cr3t-0123456789, scope: read }\n"],
  ["a key that YAML takes for a tag", "keys:\n  - { key: !s3cr3t-0123456789 , scope: read }\n"],
  ["a key with an open quote", 'keys:\n  - { key: "s3cr3t-0123456789, scope: read }\n'],
  ["a key that is too short", "keys:\n  - { key: s3cr3t, scope: read }\n"],
  ["a key in the place of a name", "keys:\n  - s3cr3t-0123456789: read\n"],
])("a config with %s is refused without quoting it", async ([, content], context) => {
  const site = siteFor(context, "embedded");
  const { code, stderr } = await site.run([
    "serve",
    ...site.flags,
    "--port",
    "0",
    "--config",
    site.file("eddy.yaml", content),
  ]);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^eddy: .*config/)]);
  expect(stderr).not.toContain("s3cr3t");
});

test.for(["*", "shop.example", "https://shop.example/cart", "https://*.shop.example"])(
  "--origins %s is refused",
  async (origins, context) => {
    const site = siteFor(context, "embedded");
    expect((await site.run(["serve", ...site.flags, "--port", "0", "--origins", origins])).stderr).toContain(
      "no path and no wildcard",
    );
  },
);
