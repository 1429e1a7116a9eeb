import { randomUUID } from "node:crypto";
import { expect, type TestContext, test } from "vitest";
import { eventually } from "./support/eddy.ts";
import { produce, produceKeyed, withAdmin } from "./support/kafka.ts";
import { range } from "./support/records.ts";
import { siteFor } from "./support/site.ts";

async function shop(context: TestContext, ...names: string[]) {
  const site = siteFor(context, "kafka");
  const topics = names.map((name) => `shop-${randomUUID()}.${name}`);
  const wanted = topics.map((topic) => ({ topic, numPartitions: 2 }));
  await withAdmin(async (admin) => {
    await admin.createTopics({ topics: wanted, waitForLeaders: false });
    for (const topic of topics) await eventually(() => admin.fetchTopicOffsets(topic));
  });
  context.onTestFinished(() => withAdmin((admin) => admin.deleteTopics({ topics })));
  const config = (settings: object) => ["--config", site.file(`${randomUUID()}.json`, JSON.stringify(settings))];
  return { site, topics, config };
}

const send = (topic: string, messages: unknown[]) =>
  produce(
    topic,
    messages.map((message) => JSON.stringify(message)),
  );
const view = (userId: string) => ({ userId, itemId: "tea", type: "view" });

/** With no id and no timestamp, so only an event's origin can tell a repeat. */
const ORDERS = {
  each: "lines",
  types: { paid: "purchase" },
  fields: { type: "status", userId: "who", itemId: "$line.sku" },
};

test("orders count once for each line, even when read twice, and lag covers them on a query process with no config", async (context) => {
  const { site, topics, config } = await shop(context, "orders");
  const [topic] = topics;
  const flags = config({ sources: [{ topic, events: ORDERS }] });
  const orders = range(200).map((i) => ({
    status: i % 4 ? "paid" : "open",
    who: `u${i % 7}`,
    lines: ["a", "b", "a"].map((sku) => ({ sku })),
  }));
  await send(topic, [...orders, { status: "paid", who: "u0", lines: [{ sku: "a" }, {}] }]);
  const [ingest, query] = await Promise.all([
    site.start("ingest", ...flags),
    site.start("query"),
    site.start("updater"),
  ]);
  expect((await query.settled()).events).toEqual({ applied: 451, duplicate: 0, rejected: 1, skipped: 50 });

  await ingest.eddy.end("SIGTERM");
  await send(topic, orders.slice(1, 3));
  expect((await query.get("/v1/status")).lag).toBe(2);
  // As if ingest had died before it saved any progress.
  const group = `${site.namespace}.source.${topic}`;
  expect(await withAdmin((admin) => admin.deleteGroups([group]))).toMatchObject([{ errorCode: 0 }]);
  expect((await query.get("/v1/status")).lag).toBe(203);
  await site.start("ingest", ...flags);
  expect((await query.settled()).events).toEqual({ applied: 457, duplicate: 0, rejected: 1, skipped: 50 });
  const ends = await withAdmin((admin) => admin.fetchTopicOffsets(topic));
  expect(ends.reduce((sum, { high }) => sum + Number(high), 0)).toBe(203);
});

test("a source begins at the latest offset or at a time, and a restart skips nothing", async (context) => {
  const { site, topics, config } = await shop(context, "latest", "timed");
  await Promise.all(topics.map((topic) => send(topic, [view("old"), view("old")])));
  const start = new Date().toISOString();
  await send(topics[1], [view("timed")]);
  const flags = config({
    sources: [
      { topic: topics[0], start: "latest", events: {} },
      { topic: topics[1], start, events: {} },
    ],
  });
  const first = await site.start("serve", ...flags);
  expect(await first.settled()).toMatchObject({ events: { applied: 1 }, users: 1 });
  await first.eddy.end("SIGTERM");

  await send(topics[0], [view("meanwhile")]);
  const second = await site.start("serve", ...flags);
  expect(await second.settled()).toMatchObject({ events: { applied: 2 }, users: 2 });
  expect(await second.history("old")).toEqual([]);
});

test("items and users arrive on topics, and a tombstone deletes an item", async (context) => {
  const { site, topics, config } = await shop(context, "items", "users");
  const [items, users] = topics;
  await produceKeyed(items, [
    ["tea", { name: "Tea" }],
    ["mug", { name: "Mug" }],
    ["tea", null],
  ]);
  await produceKeyed(users, [["ann", { attributes: { tier: "gold" } }]]);
  const sources = [
    { topic: items, items: { fields: { title: "name" } } },
    { topic: users, users: {} },
  ];
  const eddy = await site.start("serve", ...config({ sources }));
  expect((await eddy.settled()).items).toBe(1);
  expect(await eddy.get("/v1/items", { itemId: "mug" })).toEqual({ itemId: "mug", title: "Mug" });
  expect(await eddy.get("/v1/users", { userId: "ann" })).toEqual({ userId: "ann", attributes: { tier: "gold" } });
});

test("a Segment topic merges a visitor at sign-in, and a tombstone deletes the user", async (context) => {
  const { site, topics, config } = await shop(context, "tracking", "users");
  const [tracking, users] = topics;
  const sources = [
    { topic: tracking, preset: "segment" },
    { topic: users, users: {} },
  ];
  const eddy = await site.start("serve", ...config({ sources }));
  const properties = { order_id: "o1", products: [{ product_id: "tea" }, { product_id: "mug" }] };
  const order = { type: "track", event: "Order Completed", anonymousId: "visitor", properties };
  await send(tracking, [order, { type: "page" }, { type: "identify", anonymousId: "visitor", userId: "ann" }]);
  expect((await eddy.settled()).events).toMatchObject({ applied: 2, skipped: 1 });
  expect((await eddy.history("ann")).map(({ itemId }) => itemId).sort()).toEqual(["mug", "tea"]);

  await produceKeyed(users, [["ann", null]]);
  expect((await eddy.settled()).users).toBe(0);
  expect(await eddy.history("ann")).toEqual([]);
});

test("a source that is missing is named, and never created", async (context) => {
  const { site, config } = await shop(context);
  const topic = `shop-${randomUUID()}`;
  const { code, stderr } = await site.run([
    "ingest",
    ...site.flags,
    "--port",
    "0",
    ...config({ sources: [{ topic, preset: "segment" }] }),
  ]);
  expect([code, stderr]).toEqual([1, expect.stringContaining(`cannot read the source ${topic}`)]);
  expect(await withAdmin((admin) => admin.listTopics())).not.toContain(topic);
});

test("dead letters are listed in pages, and each counts once however often it is replayed", async (context) => {
  const { site, topics, config } = await shop(context, "orders", "items");
  const [orders, items] = topics;
  const sourcesWith = (itemId: string, title: string) => [
    { topic: orders, events: { ...ORDERS, fields: { ...ORDERS.fields, itemId } } },
    { topic: items, items: { fields: { title } } },
  ];
  const first = await site.start("serve", ...config({ sources: sourcesWith("$line.sku", "price") }));
  expect(await first.get("/v1/dead-letters")).toEqual({ letters: [], total: 0 });
  expect((await first.call("POST", "/v1/dead-letters/replay", {}, {})).body).toEqual({
    replayed: 0,
    already: 0,
    failed: [],
  });
  await produce(`${site.namespace}.events`, [
    ...range(1100).map((i) => JSON.stringify({ ...view(`u${i}`), type: "share" })),
    "\u001b[2Jjunk",
  ]);
  await send(orders, [{ status: "paid", who: "ann", lines: [{ code: "a" }, { sku: "b" }, { code: "a" }] }]);
  await first.settled();
  await produceKeyed(items, [["mug", { name: "Mug", price: 3 }]]);
  expect((await first.settled()).events).toMatchObject({ applied: 1, rejected: 1103 });

  const page = await first.get("/v1/dead-letters", { n: 2 });
  expect(page).toMatchObject({ total: 1103, cursor: "1101" });
  expect(page.letters[0]).toMatchObject({
    letter: 1102,
    topic: items,
    key: "mug",
    value: '{"name":"Mug","price":3}',
    reason: "title: must be text",
    replayed: false,
  });
  const listed = await site.run(["dead-letters", "--url", first.url, "--limit", "5000", "--json"]);
  expect(
    listed.stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).letter),
  ).toEqual(range(1103).reverse());
  await first.eddy.end("SIGTERM");

  const second = await site.start(
    "serve",
    ...config({ types: { share: 0.5 }, sources: sourcesWith("$line.(sku ?? code)", "name") }),
  );
  const replay = (...flags: string[]) => site.run(["dead-letters", "replay", "--url", second.url, ...flags]);
  const once = await replay();
  expect([once.code, once.stdout]).toEqual([1, "1101 replayed, 0 replayed before, 2 still refused\n"]);
  expect(once.stderr).toMatch(/not JSON.*\nletter 1102: .*overwrite/);
  expect(once.stderr).not.toContain("\u001b");
  // The order's good line had counted already.
  expect((await second.get("/v1/status")).events).toMatchObject({ applied: 1103, duplicate: 1 });

  expect((await replay("--overwrite")).stdout).toBe("1 replayed, 1101 replayed before, 1 still refused\n");
  expect(await second.get("/v1/items", { itemId: "mug" })).toMatchObject({ title: "Mug" });
  expect((await second.get("/v1/dead-letters", { n: 1 })).letters).toMatchObject([{ replayed: true }]);

  // As if the process had died before it noted what it had sent.
  await site.withRedis((redis, keys) => redis.del(keys.filter((key) => key.includes("{dead-letters}"))));
  expect((await replay()).stdout).toContain("1101 replayed");
  expect((await second.get("/v1/status")).events).toMatchObject({ applied: 1103, duplicate: 1104 });
});

test("a patch that would grow an item past the limit is a dead letter, and only its availability counts", async (context) => {
  const eddy = await siteFor(context, "embedded").start("serve");
  const big = "x".repeat(40_000);
  const patch = { itemId: "tea", attributes: { second: big }, available: false };
  await eddy.write("PATCH", "/v1/items", [{ itemId: "tea", attributes: { first: big } }, patch]);
  expect(await eddy.get("/v1/items", { itemId: "tea" })).toEqual({
    itemId: "tea",
    attributes: { first: big },
    available: false,
  });
  expect((await eddy.get("/v1/dead-letters")).letters).toMatchObject([
    { key: "tea", truncated: true, reason: expect.stringContaining("larger than 65536 bytes") },
  ]);
});

test("a source that is made again before ingest has saved an offset is read from its start", async (context) => {
  const { site, topics, config } = await shop(context, "again");
  const [topic] = topics;
  const flags = config({ sources: [{ topic, start: "latest", events: {} }] });
  await send(topic, Array(4).fill(view("old")));
  const first = await site.start("ingest", ...flags);
  await first.eddy.end("SIGTERM");
  await withAdmin(async (admin) => {
    await admin.deleteTopics({ topics });
    await eventually(async () => expect(await admin.listTopics()).not.toContain(topic));
    await admin.createTopics({ topics: [{ topic, numPartitions: 2 }], waitForLeaders: false });
    await eventually(() => admin.fetchTopicOffsets(topic));
  });
  await send(topic, Array(10).fill(view("new")));
  expect((await (await site.start("serve", ...flags)).settled()).events.applied).toBe(10);
});
