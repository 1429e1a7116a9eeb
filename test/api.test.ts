import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { view } from "./support/records.ts";
import { BACKENDS, type Service, Site } from "./support/site.ts";

const ODD_IDS = ["a/b", "a+b", "a b", " a", "a&b=c", "%41", "007", "7", "Tørst", "__proto__", "{x}", "\0", "\ufeffa"];
ODD_IDS.push("😀".repeat(256));

const fieldsOf = ({ body }) => body.errors.map(({ field }) => field);

describe.each(BACKENDS)("the HTTP API, %s", (backend) => {
  let site: Site;
  let api: Service;

  beforeAll(async () => {
    site = new Site(backend);
    api = await site.start("serve", "--config", site.file("eddy.yaml", "types:\n  share: 0.8\n"));
    await api.ready();
  });
  afterAll(() => site.close());

  test("an empty shop gives an empty list and zero counts", async () => {
    expect(await api.itemIds("/v1/recommendations", { userId: "nobody", explore: 0.5 })).toEqual([]);
    expect(await api.get("/v1/history", { userId: "nobody" })).toEqual({ events: [] });
    const events = { applied: 0, duplicate: 0, rejected: 0, skipped: 0 };
    expect(await api.get("/v1/status")).toEqual({ events, users: 0, items: 0, lag: 0 });
  });

  test("health, metrics and every route's description are served", async () => {
    expect(await api.get("/healthz")).toEqual({ status: "ok" });
    expect(await api.get("/metrics")).toContain("process_cpu_seconds_total");
    const { paths } = await api.get("/openapi.json");
    expect(paths).toMatchObject({
      "/v1/events": { post: { requestBody: {} } },
      "/v1/items": { get: {}, put: {}, patch: {}, delete: {} },
      "/v1/users": { get: {}, put: {} },
      "/v1/recommendations": { get: {}, post: { requestBody: {} } },
      "/v1/similar-items": { get: {}, post: { requestBody: {} } },
      "/v1/history": { get: {} },
      "/v1/status": { get: {} },
    });
  });

  test("an event comes back from history with all its fields", async () => {
    const event = { id: "e-17", userId: "ali", itemId: "Tørst", value: 6, revenue: 9.5, recommendationId: "r" };
    const sent = { ...event, type: "RATING", timestamp: 1_700_000_000, unknown: true };
    expect(await api.write("POST", "/v1/events", sent)).toEqual({ accepted: 1 });
    expect(await api.history("ali")).toEqual([{ ...event, type: "rating", timestamp: "2023-11-14T22:13:20.000Z" }]);
  });

  test("a write that does not wait is a 202, and shows once the lag is 0", async () => {
    const before = await api.settled();
    const event = view("hasty", "tea", { id: "once", type: "share" });
    expect(await api.call("POST", "/v1/events", {}, [event, event])).toMatchObject({ status: 202 });
    const { events } = await api.settled();
    expect([events.applied - before.events.applied, events.duplicate - before.events.duplicate]).toEqual([1, 1]);
    expect(await api.history("hasty")).toMatchObject([{ type: "share" }]);
  });

  test("any text works as an id, on every route", async () => {
    const each = (toRecord) => ODD_IDS.map(toRecord);
    await api.write(
      "PUT",
      "/v1/items",
      each((id) => ({ itemId: id, title: id, categories: [id] })),
    );
    await api.write(
      "PUT",
      "/v1/users",
      each((id) => ({ userId: id, attributes: { name: id } })),
    );
    await api.write(
      "POST",
      "/v1/events",
      each((id) => view(id, id)),
    );
    for (const id of ODD_IDS) {
      expect(await api.get("/v1/items", { itemId: id })).toEqual({ itemId: id, title: id, categories: [id] });
      expect(await api.get("/v1/users", { userId: id })).toEqual({ userId: id, attributes: { name: id } });
      expect(await api.history(id)).toMatchObject([{ userId: id, itemId: id }]);
      expect(await api.itemIds("/v1/recommendations", { userId: id, category: id })).toEqual([]);
      expect(await api.itemIds("/v1/recommendations", { userId: id, category: id, seen: "include" })).toEqual([id]);
      expect(await api.itemIds("/v1/similar-items", { itemId: id, category: id })).toEqual([]);
    }
  });

  test("a whole number is the same id as its digits", async () => {
    await api.write("POST", "/v1/events", [view(4711, 12), view("4711", "12")]);
    expect(await api.history("4711")).toMatchObject([{ itemId: "12" }, { itemId: "12" }]);
  });

  test("a body with bad records is refused whole, naming each", async () => {
    const body = [view("refused", "tea"), view("", "tea"), view("refused", "tea", { type: "rating" }), null];
    const answer = await api.call("POST", "/v1/events", { wait: true }, body);
    expect(answer).toMatchObject({ status: 400, type: expect.stringContaining("application/problem+json") });
    expect(fieldsOf(answer)).toEqual(["[1].userId", "[2].value", "[3]"]);
    const items = await api.call("PUT", "/v1/items", {}, [{ itemId: "refused" }, { itemId: "x", titel: "typo" }]);
    expect(fieldsOf(items)).toEqual(["[1].titel"]);
    await api.write("POST", "/v1/events", []);
    expect(await api.history("refused")).toEqual([]);
    expect((await api.call("GET", "/v1/items", { itemId: "refused" })).status).toBe(404);
  });

  test.each([
    ["broken JSON", '{"userId":', "not valid JSON"],
    ["no body", "", "empty"],
    ["a bare number", "7", "JSON object"],
    ["an inexact number", '{"userId":9007199254740993,"itemId":"a","type":"view"}', "userId: is too large"],
    ["too many records", Array(10_001).fill(view("u", "i")), "at most 10000"],
  ])("%s is a 400 that says why", async (_, body, cause) => {
    const answer = await api.call("POST", "/v1/events", {}, body);
    expect([answer.status, answer.body.detail]).toEqual([400, expect.stringContaining(cause)]);
  });

  test.each([
    ["/v1/recommendations", { user: "ali" }, "user"],
    ["/v1/recommendations", { n: 0 }, "n"],
    ["/v1/recommendations", { model: "magic" }, "model"],
    ["/v1/recommendations", { userId: ["a", "b"] }, "userId"],
    ["/v1/similar-items", {}, "itemId"],
    ["/v1/history", { userId: "ali", cursor: "nonsense" }, "cursor"],
    ["/v1/users", {}, "userId"],
    ["/v1/status", { verbose: true }, "verbose"],
  ])("%s with %j is a 400 that names the parameter", async (path, query, field) => {
    const answer = await api.call("GET", path, query);
    expect([answer.status, fieldsOf(answer)]).toEqual([400, [field]]);
  });

  test("an item is replaced, merged, deleted for good, and put again", async () => {
    const query = { itemId: "lamp" };
    const served = async () => (await api.itemIds("/v1/recommendations", { n: 1000 })).includes("lamp");
    await api.write("PUT", "/v1/items", { ...query, text: "old" });
    await api.write("PUT", "/v1/items", { ...query, title: "Lamp", attributes: { watts: 40 } });
    await api.write("PATCH", "/v1/items", { ...query, attributes: { colour: "red" } });
    const attributes = { watts: 40, colour: "red" };
    expect(await api.get("/v1/items", query)).toEqual({ ...query, title: "Lamp", attributes });
    expect(await served()).toBe(true);

    await api.write("DELETE", "/v1/items", undefined, query);
    await api.write("POST", "/v1/events", view("late", "lamp"));
    expect((await api.call("GET", "/v1/items", query)).status).toBe(404);
    expect(await served()).toBe(false);

    await api.write("PUT", "/v1/items", query);
    expect(await served()).toBe(true);
  });

  test("a user's record is replaced whole, and a null field is absent", async () => {
    const query = { userId: "bo" };
    expect((await api.call("GET", "/v1/users", query)).status).toBe(404);
    await api.write("PUT", "/v1/users", { ...query, attributes: { age: 30, town: null } });
    expect(await api.get("/v1/users", query)).toEqual({ ...query, attributes: { age: 30 } });
    await api.write("PUT", "/v1/users", { ...query, attributes: null });
    expect(await api.get("/v1/users", query)).toEqual(query);
  });

  test("the largest body is taken, and history pages through it, the newest first", async () => {
    const time = (k) => 1.7e12 + ((k * 7919) % 10_000) * 1000;
    const events = Array.from({ length: 10_000 }, (_, k) => view("keen", `page-${k % 50}`, { timestamp: time(k) }));
    await api.write("POST", "/v1/events", events);
    const times = (await api.history("keen", 900)).map(({ timestamp }) => Date.parse(timestamp));
    expect(times).toEqual(events.map(({ timestamp }) => timestamp).sort((a, b) => b - a));
  });

  test("items that go together are similar, and a click shows in the next list", async () => {
    const pairs = Array.from({ length: 40 }, (_, k) => (k % 2 ? ["pen", "ink"] : ["cup", "saucer"]));
    await api.write("PUT", "/v1/items", { itemId: "ink", title: "Blue ink", tags: ["office"] });
    await api.write(
      "POST",
      "/v1/events",
      pairs.flatMap((pair, k) => pair.map((item) => view(`pair-${k}`, item))),
    );
    const { items } = await api.get("/v1/similar-items", { itemId: "pen", model: "item-knn", n: 1, fields: "title" });
    expect(items).toEqual([{ itemId: "ink", title: "Blue ink", score: expect.any(Number), source: "item-knn" }]);
    await api.write("POST", "/v1/events", view("fresh", "cup"));
    expect(await api.itemIds("/v1/recommendations", { userId: "fresh", model: "item-knn", n: 1 })).toEqual(["saucer"]);
  });

  test("a new user gets a full list, one item in ten of which explores", async () => {
    await api.write(
      "PUT",
      "/v1/items",
      Array.from({ length: 12 }, (_, k) => ({ itemId: `stock-${k}` })),
    );
    const { items, recommendationId } = await api.get("/v1/recommendations", { userId: "stranger" });
    expect(recommendationId).toMatch(/\S/);
    expect(new Set(items.map(({ itemId }) => itemId)).size).toBe(10);
    expect(items.filter(({ source }) => source === "explore")).toHaveLength(1);
  });

  test("writers that wait at the same time each see their own write", async () => {
    const writeAndRead = async (_, k) => {
      await api.write("PUT", "/v1/items", { itemId: `rush-${k}`, title: "Rush" });
      expect(await api.get("/v1/items", { itemId: `rush-${k}` })).toMatchObject({ title: "Rush" });
    };
    await Promise.all(Array.from({ length: 20 }, writeAndRead));
  });

  test("none of this logged a warning or an error", () => {
    expect(api.eddy.stderr).not.toMatch(/"level":"(warn|error)"/);
  });
});
