import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { view } from "./support/records.ts";
import { type Service, type Site, siteFor } from "./support/site.ts";

const ODD = ' "a",\n\0😀\u2028&b=%';
const USERS = ["ali", "anon", "__proto__", "007", ODD, "only-a-record", "secret", "secret-anon", "u3"];
const ITEMS = ["tea", "gone", "sold-out", ODD, "of-the-deleted", "huge", "i1"];
const ERASED = [
  view("secret", "of-the-deleted", { timestamp: 1.6e9 }),
  view("secret", "tea", { id: "undated" }),
  view("secret-anon", "tea", { timestamp: 1.6e9 }),
];
const VARIANTS = [{ name: "a" }, { name: "b", model: "popular" }];

async function stock(api: Service) {
  const many = (name: string) => ({ [name]: Array(6000).fill(1) });
  await api.call("PUT", "/v1/items", {}, [
    { itemId: "tea", title: 'Te "\ud800"\r\n', categories: ["drink"], attributes: { price: 0.1, sizes: [1, "2"] } },
    { itemId: ODD, groupId: "g" },
    { itemId: "huge", attributes: many("a") },
  ]);
  await api.call("PUT", "/v1/users", {}, [{ userId: "only-a-record", attributes: { a: ODD } }, { userId: "secret" }]);
  await api.write("POST", "/v1/events", [
    ...Array.from({ length: 5000 }, (_, k) => view(`u${k % 300}`, `i${(k * k) % 97}`, { timestamp: 1.7e9 - k })),
    ...ERASED,
    view("ali", "tea"),
    view("ali", "tea"),
    view("ali", "gone", { id: ODD, type: "purchase", value: 2, revenue: 9.99, recommendationId: "r" }),
    view("ali", "gone", { type: "refund", timestamp: "2099-01-01" }),
    view("anon", "sold-out", { type: "impression" }),
    view("__proto__", ODD, { type: "rating", value: -0.5, timestamp: "1969-07-20T20:17:40.123Z" }),
    view("007", "tea", { type: "share", value: 3 }),
    view(ODD, "tea", { timestamp: 0 }),
  ]);
  await api.call("PATCH", "/v1/items", {}, [
    { itemId: "sold-out", available: false },
    { itemId: "huge", title: "later", attributes: many("b") },
  ]);
  await api.write("POST", "/v1/users/merge", [
    { from: "anon", into: "ali" },
    { from: "secret-anon", into: "secret" },
  ]);
  await api.call("DELETE", "/v1/items", { itemId: "gone" });
  await api.write("DELETE", "/v1/users", undefined, { userId: "secret" });
  await api.call("PUT", "/v1/experiments", {}, { name: "old", traffic: 1, variants: VARIANTS, stopped: true });
  await api.call("PUT", "/v1/experiments", {}, { name: "new", traffic: 0.5, variants: VARIANTS });
}

async function observe(api: Service) {
  const { users, items } = await api.settled();
  const { experiments } = await api.get("/v1/experiments");
  return {
    counts: { users, items },
    histories: await Promise.all(USERS.map((userId) => api.history(userId))),
    users: await Promise.all(USERS.map((userId) => api.call("GET", "/v1/users", { userId }))),
    items: await Promise.all(ITEMS.map((itemId) => api.call("GET", "/v1/items", { itemId }))),
    experiments: experiments.map(({ id, startedAt, stoppedAt, ...plan }) => plan),
  };
}

async function succeed(site: Site, { url }: { url: string }, ...args: string[]) {
  const { code, stdout, stderr } = await site.run([...args, "--url", url]);
  expect(code, stderr).toBe(0);
  return stdout;
}

const content = (text: string) => text.slice(text.indexOf("\n") + 1);

test.concurrent("a shop moves from embedded mode to Kafka and back", async (context) => {
  const [first, second, third] = (["embedded", "kafka", "embedded"] as const).map((kind) => siteFor(context, kind));
  const [source, ingest, query, , back] = await Promise.all([
    first.start("serve", "--config", first.file("config.yaml", "types: {share: 0.8}")),
    second.start("ingest", "--shards", "3"),
    second.start("query", "--shards", "3"),
    second.start("updater", "--shards", "3"),
    third.start("serve", "--shards", "1"),
  ]);
  await stock(source);
  const stored = await observe(source);
  expect(stored.histories.map(({ length }) => length)).toEqual([5, 5, 1, 1, 1, 0, 0, 0, 17]);
  expect(stored.experiments).toHaveLength(2);

  const text = await succeed(first, source, "export");
  expect(text).not.toContain("secret");
  const file = first.file("shop.jsonl", text);
  for (let round = 0; round < 2; round++) {
    await succeed(first, ingest, "import", file, "--query-url", query.url);
    expect(await observe(query)).toEqual(stored);
    expect((await query.settled()).events).toMatchObject({ applied: 5008, duplicate: 5008 * round });
  }

  const packed = join(second.folder, "shop.jsonl.gz");
  await succeed(second, query, "export", "--out", packed);
  expect(content(gunzipSync(readFileSync(packed)).toString())).toBe(content(text));
  for (const api of [back, source]) {
    expect(await succeed(third, api, "import", packed)).toMatch(/^Imported an export of [\d,]+ records in .* s\.\n$/);
    expect(await observe(api)).toEqual(stored);
  }
  expect((await source.settled()).events.applied).toBe(5008 + ERASED.length);

  await back.write("POST", "/v1/events", [...ERASED, view("anon", "gone")]);
  expect((await back.settled()).events).toMatchObject({ applied: 5009, skipped: ERASED.length });
  expect(await back.history("ali")).toHaveLength(6);
  expect((await back.call("GET", "/v1/items", { itemId: "gone" })).status).toBe(404);
});

test.concurrent("one user's export holds only them, and cannot undo their deletion", async (context) => {
  const site = siteFor(context, "embedded");
  const api = await site.start("serve");
  await api.write("POST", "/v1/events", [view("anon", "tea"), view("bo", "tea")]);
  await api.write("PUT", "/v1/users", { userId: "ali", attributes: { age: 3 } });
  await api.write("POST", "/v1/users/merge", { from: "anon", into: "ali" });
  const text = await succeed(site, api, "export", "--user", "anon");
  expect(text.trim().split("\n").map(JSON.parse)).toMatchObject([
    { record: "eddy-export", version: 1 },
    { record: "user", userId: "ali", attributes: { age: 3 } },
    { record: "merge", from: "anon", into: "ali" },
    { record: "event", userId: "ali", itemId: "tea" },
    { record: "end", records: 3 },
  ]);
  await api.write("DELETE", "/v1/users", undefined, { userId: "ali" });
  await succeed(site, api, "import", site.file("ali.jsonl", text));
  expect(await api.settled()).toMatchObject({ users: 1, events: { applied: 2, skipped: 1 } });

  const failed = await site.run(["export", "--url", api.url, "--user", "ali", "--out", `${site.folder}/ali.jsonl`]);
  expect(failed).toMatchObject({ code: 1, stderr: 'eddy: --user: nothing is stored of "ali"\n' });
  expect(readFileSync(`${site.folder}/ali.jsonl`, "utf8")).toBe(text);
  expect(readdirSync(site.folder).sort()).toEqual(["ali.jsonl", "data"]);
});

test.concurrent("an export that is cut short, damaged or of another version is refused", async (context) => {
  const site = siteFor(context, "embedded");
  const api = await site.start("serve");
  const header = { record: "eddy-export", version: 1, exportedAt: "2027-01-02T08:00:00.000Z" };
  const users = Array.from({ length: 20_000 }, (_, k) => ({ record: "user", userId: `u${k}` }));
  const end = { record: "end", records: 1 };
  for (const [lines, cause, ...flags] of [
    [[header, ...users], "cut short"],
    [[{ ...header, version: 2 }, users[0], end], "version 2, and this Eddy reads version 1"],
    [[header, { record: "event", ...view("ali", "tea") }, end], "line 2: must have a timestamp"],
    [[header, { record: "user" }, end], "line 2: userId: is required", "--dry-run"],
    [[header, users[0], end], "leave out --users", "--users"],
  ] as const) {
    const file = site.file("shop.jsonl", lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
    const result = await site.run(["import", file, "--url", api.url, ...flags]);
    expect(result).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining(cause) });
  }
  expect((await api.settled()).users).toBe(0);
});

test.concurrent("every route of an export needs an admin key", async (context) => {
  const site = siteFor(context, "embedded");
  const keys = ["read", "write"].map((scope) => ({ key: `${scope}-0123456789abcdef`, scope }));
  const api = await site.start("serve", "--config", site.file("eddy.json", JSON.stringify({ keys })));
  const routes = ["export", "export/users", "export/user", "export/deletions", "import"];
  for (const [route, { key }] of routes.flatMap((route) => keys.map((key) => [route, key] as const))) {
    const method = route === "import" ? "POST" : "GET";
    const { status } = await api.call(method, `/v1/admin/${route}`, {}, undefined, { authorization: `Bearer ${key}` });
    expect(status, route).toBe(403);
  }
});
