import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { MODEL_NAMES } from "@eddy/models";
import { parse } from "csv-parse/sync";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { EddyClient } from "../dist/client/index.js";
import { times } from "./support/records.ts";
import { BACKENDS, type Service, Site, siteFor } from "./support/site.ts";

const CONFIG = `
scenarios:
  home:
    n: 4
    model: popular
    filter: category == "tea"
    pins: [{ itemId: tea-29, position: 2 }]
    boosts: [{ filter: 'price == 20', factor: 100 }]
  again:
    seen: { types: [purchase], days: 30 }
  stocked:
    cataloguedOnly: true
`;
const ODD_IDS = ["a/b", "a+b", "a&b=c", "a b", "007", "7", "😀", "__proto__", "=1+1", 'say "hi", go'];
const LIST = "/v1/recommendations";
const SIMILAR = "/v1/similar-items";

const idsOf = ({ items }) => items.map(({ itemId }) => itemId);
const event = (userId, itemId, type = "view", more = {}) => ({ userId, itemId, type, ...more });
const shelf = (category, length) =>
  times(length, (k) => ({ itemId: `${category}-${k}`, categories: [category], attributes: { price: k } }));

describe.each(BACKENDS)("serving, %s", (backend) => {
  let site: Site;
  let api: Service;
  /** On Kafka, a second query process. */
  let replica: Service;

  const post = async (path, body) => {
    const answer = await api.call("POST", path, {}, { explore: 0, ...body });
    expect(answer.status, JSON.stringify(answer.body)).toBe(200);
    return answer.body;
  };
  const causes = async (query) => (await api.get("/v1/why-not", query)).causes.map(({ cause }) => cause);

  beforeAll(async () => {
    site = new Site(backend);
    const config = ["--config", site.file("eddy.yaml", CONFIG)];
    api = await site.start("serve", ...config);
    replica = backend === "kafka" ? await site.start("query", ...config) : api;
    await Promise.all([api.ready(), replica.ready()]);
    const odd = ODD_IDS.map((itemId) => ({ itemId, categories: ["odd"] }));
    await api.write("PUT", "/v1/items", [...shelf("tea", 30), ...shelf("tool", 30), ...shelf("bulk", 2000), ...odd]);
    // Each of two crowds keeps to one category, in which the first items are the most popular.
    const visits = (name) => times(25, (user) => times(user + 1, (k) => event(`${name}-fan-${user}`, `${name}-${k}`)));
    await api.write("POST", "/v1/events", ["tea", "tool"].flatMap(visits).flat());
  });
  afterAll(() => site.close());

  test("users of different tastes get different lists", async () => {
    for (const name of ["tea", "tool"]) {
      const ids = await api.itemIds(LIST, { userId: `${name}-fan-3`, n: 3 });
      expect(ids).toEqual(Array(3).fill(expect.stringMatching(`^${name}-`)));
    }
  });

  test.each(MODEL_NAMES)("%s fills a page from the 12 items of 2,000 that pass a filter", async (model) => {
    const query = { userId: "tea-fan-3", model, filter: 'category == "bulk" and price >= 1988', explore: 0.3 };
    const expected = times(12, (k) => `bulk-${1988 + k}`);
    expect((await api.itemIds(LIST, { ...query, n: 12 })).sort()).toEqual(expected);
    expect((await api.itemIds(SIMILAR, { ...query, itemId: "tea-1", n: 13 })).sort()).toEqual(expected);
  });

  test("an item leaves its old category as soon as the change is visible", async () => {
    const under = (name) =>
      Promise.all([{ category: name }, { filter: `"${name}" in categories` }].map((one) => replica.itemIds(LIST, one)));
    await api.write("PUT", "/v1/items", { itemId: "mover", categories: ["old"] });
    expect([await under("old"), await under("new")].flat(2)).toEqual(["mover", "mover"]);
    await api.write("PATCH", "/v1/items", { itemId: "mover", categories: ["new"] });
    expect([(await under("old")).flat(), (await under("new")).flat()]).toEqual([[], ["mover", "mover"]]);
  });

  test("pages never repeat, across replicas and while the order turns over, and the end is an empty page", async () => {
    await api.write("PUT", "/v1/items", shelf("page", 30));
    const served = [];
    const sizes = [];
    for (let cursor = ""; cursor !== undefined;) {
      const page = await [api, replica][sizes.length % 2].get(LIST, { category: "page", explore: 0.2, cursor });
      served.push(...idsOf(page));
      sizes.push(page.items.length);
      cursor = page.cursor;
      const rush = served.flatMap((itemId) => times(3, (k) => event(`rush-${sizes.length}-${k}`, itemId, "purchase")));
      await api.write("POST", "/v1/events", rush);
    }
    expect([sizes, new Set(served).size]).toEqual([[10, 10, 10, 0], 30]);
  });

  test("a hidden item is gone from every route, and from open cursors", async () => {
    await api.write("PUT", "/v1/items", shelf("brief", 4));
    const query = { category: "brief" };
    const first = await replica.get(LIST, { ...query, n: 1 });
    const [deleted, unavailable, kept] = times(4, (k) => `brief-${k}`).filter((id) => id !== idsOf(first)[0]);
    await api.write("DELETE", "/v1/items", undefined, { itemId: deleted });
    await api.write("PATCH", "/v1/items", { itemId: unavailable, available: false });
    await api.write("POST", "/v1/events", [event("late", deleted), event("late", unavailable)]);
    for (const model of MODEL_NAMES) {
      const more = { ...query, model, cursor: first.cursor, explore: 0.5 };
      expect(await replica.itemIds(LIST, more)).toEqual([kept]);
      expect(await replica.itemIds(SIMILAR, { ...more, itemId: "tea-1" })).toEqual([kept]);
      expect(idsOf(await post(LIST, { model, candidates: [deleted, unavailable, kept] }))).toEqual([kept]);
    }
    expect([await causes({ itemId: deleted }), await causes({ itemId: unavailable })]).toEqual([
      ["deleted"],
      ["unavailable"],
    ]);
  });

  test("an empty exclude or filter changes nothing, and neither does serving", async () => {
    const userId = "tea-fan-3";
    const before = await api.settled();
    const plain = await api.itemIds(LIST, { userId, model: "popular" });
    expect(plain).toHaveLength(10);
    await api.get(LIST, { userId, explore: 1 });
    expect(await api.itemIds(LIST, { userId, model: "popular", exclude: "", filter: "", track: false })).toEqual(plain);
    for (const exclude of [[], "", null])
      expect(idsOf(await post(LIST, { userId, model: "popular", exclude }))).toEqual(plain);
    expect(await api.settled()).toEqual(before);
  });

  test("a category of 2,000 items can be paged to its end", async () => {
    const served = [];
    for (let cursor = ""; cursor !== undefined;) {
      const page = await replica.get(LIST, { category: "bulk", n: 700, cursor });
      served.push(...idsOf(page));
      cursor = page.cursor;
    }
    expect([served.length, new Set(served).size]).toEqual([2000, 2000]);
  });

  test("an empty cursor is the first page of every route", async () => {
    for (const [path, query] of [
      ["/v1/history", { userId: "tea-fan-3" }],
      ["/v1/audience", { itemId: "tool-24", strategy: "max-expectation", filter: 'userId == "tea-fan-3"' }],
      ["/v1/dead-letters", {}],
    ]) {
      expect(await api.get(path, { ...query, cursor: "" })).toEqual(await api.get(path, query));
    }
  });

  test("commas in a URL's exclude part ids, unless an item has that very id", async () => {
    const items = ["x", "y", "z", "x,y"].map((itemId) => ({ itemId, categories: ["comma"] }));
    await api.write("PUT", "/v1/items", items);
    const left = async (exclude) => (await replica.itemIds(LIST, { category: "comma", exclude })).sort();
    expect(await left("x,y")).toEqual(["x", "y", "z"]);
    expect(await left("y,z")).toEqual(["x", "x,y"]);
    expect(await causes({ itemId: "z", exclude: "y,z" })).toEqual(["excluded"]);
    const { body } = await api.call("GET", LIST, { exclude: Array(40).fill("x,".repeat(100)) });
    expect(body.detail).toContain("exclude: must hold at most 4000");
  });

  test("nothing is predicted for a hidden item, and it has no audience", async () => {
    await api.write(
      "POST",
      "/v1/events",
      ["gone", "out", "here"].map((itemId) => event("critic", itemId, "rating", { value: 4 })),
    );
    await api.write("DELETE", "/v1/items", undefined, { itemId: "gone" });
    expect((await replica.get("/v1/audience", { itemId: "out" })).users).not.toEqual([]);
    await api.write("PATCH", "/v1/items", { itemId: "out", available: false });
    const { predictions } = await replica.get("/v1/predictions", { userId: "critic", itemId: ["gone", "out", "here"] });
    expect(predictions).toEqual([{ itemId: "gone" }, { itemId: "out" }, { itemId: "here", rating: 4 }]);
    expect(await replica.get("/v1/audience", { itemId: "out" })).toEqual({ users: [] });
  });

  test("a parameter in the URL of a POST is sent to the body", async () => {
    expect((await api.call("POST", LIST, { n: 3 }, {})).body.detail).toMatch(/^n: .* in the body$/);
  });

  test("the client posts a history, candidates and a long request, as the user of its token", async () => {
    const userId = "tool-fan-3";
    const token = async () => (await new EddyClient({ url: api.url }).createToken(userId)).token;
    const client = new EddyClient({ url: api.url, userId, token });
    const ask = async (more) =>
      idsOf(await client.recommendations({ model: "popular", category: "tool", explore: 0, n: 1, ...more }));
    const history = [{ itemId: "tool-0", type: "view" }];
    const exclude = ["tool-4", ...times(900, (k) => `absent-${k}`)];
    expect(await Promise.all([{ history }, { history: [] }, { exclude }].map(ask))).toEqual([
      ["tool-1"],
      ["tool-4"],
      ["tool-5"],
    ]);
    const ranked = await client.recommendations({ model: "popular", candidates: ["tool-9", "tool-2"] });
    expect([idsOf(ranked), ranked.cursor]).toEqual([["tool-2", "tool-9"], undefined]);
  });

  test("odd ids stay exact in exclude, filter, cursor, candidates and history", async () => {
    const category = "odd";
    for (const id of ODD_IDS) {
      const others = ODD_IDS.filter((other) => other !== id).sort();
      const first = await api.get(LIST, { filter: `itemId == ${JSON.stringify(id)}`, n: 1 });
      expect(idsOf(first)).toEqual([id]);
      expect((await api.itemIds(LIST, { category, cursor: first.cursor })).sort()).toEqual(others);
      expect((await api.itemIds(LIST, { category, exclude: id })).sort()).toEqual(others);
      expect(idsOf(await post(LIST, { category, history: [{ itemId: id, type: "view" }] })).sort()).toEqual(others);
      expect(idsOf(await post(LIST, { candidates: [`${id}?`, id] }))).toEqual([id, `${id}?`]);
    }
  });

  test("a history gives the list of a user who has sent the same events, and stores nothing", async () => {
    const history = [
      { itemId: "tool-4", type: "purchase", timestamp: 1.7e12 },
      { itemId: "tool-2", type: "view", timestamp: 1.7e12 + 1000 },
    ];
    await api.write(
      "POST",
      "/v1/events",
      history.map((one) => ({ ...one, userId: "twin" })),
    );
    const before = await api.settled();
    for (const model of ["item-knn", "content", "popular"]) {
      const [anonymous, twin] = await Promise.all(
        [{ history }, { userId: "twin" }].map((who) => post(LIST, { ...who, model, explain: true })),
      );
      expect(anonymous.items).toEqual(twin.items);
    }
    expect((await post(LIST, { history, model: "user-knn" })).items[0].source).toBe("user-knn");
    expect(await api.settled()).toEqual(before);
  });

  test("a reason names what the user did, or what is in the basket", async () => {
    await api.write("PATCH", "/v1/items", { itemId: "tool-6", title: "Hammer" });
    const reason = async (path, more) => (await post(path, { ...more, n: 1, explain: true })).items[0].reason.text;
    const history = [{ itemId: "tool-6", type: "purchase" }];
    expect(await reason(LIST, { history, model: "item-knn" })).toBe("Because you bought Hammer");
    expect(await reason(SIMILAR, { itemId: "tool-6" })).toBe("Often chosen with Hammer");
  });

  test("candidates are all returned, seen or not, in the model's order", async () => {
    const candidates = ["new", ...times(12, (k) => `tea-${11 - k}`)];
    const list = await post(LIST, { userId: "tea-fan-3", model: "popular", candidates });
    expect(idsOf(list)).toEqual(candidates.toReversed());
  });

  test("a scenario sets defaults, boosts and pins, and its filter adds to the request's", async () => {
    const { items } = await api.get(LIST, { scenario: "home", explore: 0, explain: true });
    expect(idsOf({ items })).toEqual(["tea-20", "tea-29", "tea-0", "tea-1"]);
    expect(items.map(({ reason }) => reason.kind)).toEqual(["popular", "pin", "popular", "popular"]);
    expect(await api.itemIds(LIST, { scenario: "home", filter: "price < 2", n: 3 })).toEqual(["tea-0", "tea-1"]);
  });

  test("a scenario brings back what was bought long ago, or serves only catalogued items", async () => {
    const bought = (itemId, days) =>
      event("regular", itemId, "purchase", { timestamp: Date.now() - days * 86_400_000 });
    await api.write("POST", "/v1/events", [bought("milk", 40), bought("salt", 2)]);
    const filter = 'itemId in ["milk", "salt"]';
    expect(await api.itemIds(LIST, { userId: "regular", filter })).toEqual([]);
    expect(await api.itemIds(LIST, { userId: "regular", filter, scenario: "again" })).toEqual(["milk"]);
    expect(await api.itemIds(LIST, { filter, scenario: "stocked" })).toEqual([]);
    expect(await causes({ itemId: "milk", scenario: "stocked" })).toEqual(["uncatalogued"]);
  });

  test("why-not names what keeps an item out", async () => {
    await api.write(
      "PUT",
      "/v1/items",
      shelf("size", 2).map((item) => ({ ...item, groupId: "shirt" })),
    );
    const [shown] = await api.itemIds(LIST, { category: "size" });
    await api.write(
      "POST",
      "/v1/events",
      times(6, () => event("bored", "tea-0", "impression")),
    );
    const tea = { model: "popular", category: "tea" };
    expect(await api.get("/v1/why-not", { ...tea, itemId: "tea-2" })).toMatchObject({ listed: true, position: 3 });
    expect(await api.get("/v1/why-not", { ...tea, itemId: "tea-14" })).toMatchObject({ listed: false, position: 15 });
    expect(await causes({ itemId: "nothing" })).toEqual(["unknown"]);
    expect(await causes({ itemId: "tea-0", userId: "tea-fan-3", filter: "price > 5" })).toEqual(["filter", "seen"]);
    expect(await causes({ itemId: "tea-0", exclude: "tea-0", similarTo: "tea-0" })).toEqual(["excluded", "basket"]);
    expect(await causes({ ...tea, itemId: "tea-0", userId: "bored" })).toEqual(["ignored", "outranked"]);
    expect(await causes({ category: "size", itemId: shown === "size-0" ? "size-1" : "size-0" })).toEqual(["group"]);
  });

  test.each([
    [{ filter: "price <" }, "filter: expected expression after <, at character 8"],
    [{ cursor: "nonsense" }, "cursor: must be the cursor of an earlier page, whole"],
    [{ scenario: "__proto__" }, "scenario: must be one of home, again, stocked"],
    [{ diversity: 2 }, "diversity: must be a number from 0 to 1"],
  ])("%j is a 400 that says why, by GET and by POST", async (query, detail) => {
    expect(await api.call("GET", LIST, query)).toMatchObject({ status: 400, body: { detail } });
    expect(await api.call("POST", LIST, {}, query)).toMatchObject({ status: 400, body: { detail } });
  });

  test("a browser's token gets its own user's lists, and neither batches nor why-not", async () => {
    const { token } = (await api.call("POST", "/v1/tokens", {}, { userId: "ali" })).body;
    const status = async (method, path, query, body) =>
      (await api.call(method, path, query, body, { authorization: `Bearer ${token}` })).status;
    expect(await status("POST", LIST, {}, { userId: "ali" })).toBe(200);
    expect(await status("POST", LIST, {}, { userId: "bo" })).toBe(403);
    expect(await status("POST", `${LIST}/batch`, {}, { userIds: ["ali"] })).toBe(403);
    expect(await status("GET", "/v1/why-not", { itemId: "tea-0" })).toBe(403);
  });

  describe.runIf(backend === "embedded")("eddy recommend", () => {
    const run = (name, content, ...flags) =>
      site.run(["recommend", "--url", api.url, "--users", site.file(name, content), ...flags]);

    test("writes the API's list once for each id of a file, in order", async () => {
      const userIds = ["tea-fan-3", "007", ...times(450, (k) => `reader-${k}`)];
      const output = join(site.folder, "lists.jsonl");
      expect(await run("ids.txt", [...userIds, "007"].join("\n"), "--model", "item-knn", "-o", output)).toMatchObject({
        code: 0,
      });
      const lists = readFileSync(output, "utf8")
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line));
      expect(lists.map(({ userId }) => userId)).toEqual(userIds);
      expect(idsOf(lists[0])).toEqual(await api.itemIds(LIST, { userId: "tea-fan-3", model: "item-knn" }));
    });

    test("keeps ids from becoming formulas, and for Excel from becoming numbers", async () => {
      const cells = async (...flags) => {
        const { stdout } = await run(
          "crm.csv",
          "userId,age\n007,3\n@ali,4\n",
          "--filter",
          'itemId == "=1+1"',
          ...flags,
        );
        return parse(stdout, { columns: true, bom: true }).flatMap(({ userId, itemId }) => [userId, itemId]);
      };
      expect(await cells()).toEqual(["007", "'=1+1", "'@ali", "'=1+1"]);
      expect(await cells("--format", "excel")).toEqual(['="007"', "'=1+1", "'@ali", "'=1+1"]);
    });

    test("says what is wrong, and leaves no file", async () => {
      const output = join(site.folder, "never.csv");
      const refused = await run("ids.txt", "ali", "--filter", "price <", "-o", output);
      expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining("filter: expected expression") });
      const headless = await run("bare.csv", "ali\nbo\n", "-o", output);
      expect(headless).toMatchObject({ code: 1, stderr: expect.stringContaining("found no header") });
      expect(existsSync(output)).toBe(false);
    });
  });
});

test("a scenario that names an unknown type of event stops the start", async (context) => {
  const site = siteFor(context, "embedded");
  const config = site.file("eddy.yaml", "scenarios: { again: { seen: { types: [purchse] } } }");
  expect(await site.run(["serve", ...site.flags, "--port", "0", "--config", config])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("scenarios.again.seen: there is no event type purchse"),
  });
});
