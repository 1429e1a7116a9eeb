import { experimentReportSchema, servedListSchema } from "@eddy/contracts";
import { expect, test } from "vitest";
import { eventually } from "./support/eddy.ts";
import { readTopic } from "./support/kafka.ts";
import { BACKENDS, siteFor } from "./support/site.ts";

const URL = "/v1/experiments";
const VARIANTS = [
  { name: "ours", external: true },
  { name: "eddy", model: "popular" },
];
const PLAN = { name: "home", traffic: 0.3, variants: VARIANTS };
const USERS = ["__proto__", "a/b &+ 😀", ...Array.from({ length: 58 }, (_, k) => `user-${k}`)];
const OLD = USERS.map((userId, k) => ({ userId, itemId: `${k % 7}`, type: "purchase", revenue: 9, timestamp: 1e9 }));

const listsOf = (api, query = {}) =>
  Promise.all(USERS.map((userId) => api.get("/v1/recommendations", { userId, n: 3, ...query })));
const variantsOf = (lists) => lists.map(({ variant }) => variant);

async function send(api, method, body, query = {}) {
  const { status, body: answer } = await api.call(method, URL, query, body);
  return `${status} ${answer.errors?.[0].field ?? ""}`.trim();
}

async function totalsOf(api) {
  const { variants } = experimentReportSchema.parse(await api.get(`${URL}/report`, { name: "home" }));
  return variants.map(({ users, clickers, buyers, totalRevenue }) => [users, clickers, buyers, totalRevenue]);
}

test.for(BACKENDS)(
  "%s: an experiment ramps, counts each user once, and outlives a restart",
  async (backend, context) => {
    const site = siteFor(context, backend);
    let api = await site.start("serve");
    await api.write("POST", "/v1/events", OLD);
    expect(await send(api, "PUT", PLAN)).toBe("200");
    const early = variantsOf(await listsOf(api));
    expect(new Set(early)).toEqual(new Set([undefined, "ours", "eddy"]));
    expect(await send(api, "PATCH", { name: "home", traffic: 1 })).toBe("200");
    expect(new Set(variantsOf(await listsOf(api, { track: false })))).toEqual(new Set([undefined]));

    const lists = await listsOf(api, { explore: 0 });
    expect(variantsOf(lists).map((variant, k) => early[k] && variant)).toEqual(early);
    for (const { variant, external, items } of lists) {
      expect([external, items[0]?.source]).toEqual(variant === "ours" ? [true, undefined] : [undefined, "popular"]);
    }
    // These are sent at once, so they may overtake the exposures.
    const events = lists.flatMap(({ variant, recommendationId }, k) => {
      const event = { id: "order", userId: USERS[k], itemId: "1" };
      return variant === "ours"
        ? { ...event, type: "click", recommendationId }
        : { ...event, type: "purchase", revenue: 2 };
    });
    await api.write("POST", "/v1/events", [...events, ...events]);
    const ours = lists.filter(({ external }) => external).length;
    const eddy = USERS.length - ours;
    const totals = [
      [ours, ours, 0, 0],
      [eddy, 0, eddy, 2 * eddy],
    ];
    await eventually(async () => expect(await totalsOf(api)).toEqual(totals));
    expect(await api.eddy.end("SIGTERM")).toBe(0);

    api = await site.start("serve");
    await api.ready();
    expect(variantsOf(await listsOf(api))).toEqual(variantsOf(lists));
    await api.write("POST", "/v1/events", { ...events.find(({ type }) => type === "purchase"), type: "refund" });
    expect(await totalsOf(api)).toEqual([totals[0], [eddy, 0, eddy - 1, 2 * eddy - 2]]);
  },
);

test("changes that would spoil an experiment are refused", async (context) => {
  const api = await siteFor(context, "embedded").start("serve");
  const steps = [
    ["PUT", { ...PLAN, traffic: 10 }, "400 traffic"],
    ["PUT", { ...PLAN, variants: [VARIANTS[0], { name: "b", model: "oracle" }] }, "400 variants[1].model"],
    ["PUT", { ...PLAN, scenario: "__proto__" }, "400 scenario"],
    ["PATCH", { name: "home", traffic: 1 }, "404 name"],
    ["PUT", PLAN, "200"],
    ["PUT", PLAN, "200"],
    ["PUT", { ...PLAN, variants: VARIANTS.toReversed() }, "409 variants"],
    ["PUT", { ...PLAN, alpha: 0.2 }, "409 alpha"],
    ["PATCH", { name: "home", traffic: 0.1 }, "409 traffic"],
    ["PUT", { ...PLAN, name: "rival" }, "409 scenario"],
    ["PUT", { ...PLAN, name: "beside", route: "similar-items" }, "200"],
    ["DELETE", undefined, "409 name"],
    ["PATCH", { name: "home", stopped: true }, "200"],
    ["PUT", PLAN, "409 stopped"],
    ["DELETE", undefined, "200"],
  ];
  for (const [method, body, answer] of steps) {
    expect(await send(api, method, body, body ? {} : { name: "home" })).toBe(answer);
  }
  expect((await api.get(URL)).experiments.map(({ name }) => name)).toEqual(["beside"]);
  expect(new Set(variantsOf(await listsOf(api)))).toEqual(new Set([undefined]));
});

test("every replica logs its lists, passes nothing on outside an experiment, and follows one", async (context) => {
  const site = siteFor(context, "kafka");
  const first = await site.start("serve");
  const second = await site.start("query");
  await first.write("POST", "/v1/events", OLD);
  const passedOn = (await readTopic(`${site.namespace}.interactions`)).length;
  const served = [...(await listsOf(first)), ...(await listsOf(second))];
  await listsOf(first, { track: false });
  const idsOf = (lists) =>
    new Map(lists.map((list) => [list.recommendationId, list.items.map(({ itemId }) => itemId)]));
  await eventually(async () => {
    const lines = (await readTopic(`${site.namespace}.lists`)).flatMap(({ value }) => String(value).split("\n"));
    expect(idsOf(lines.map((line) => servedListSchema.parse(JSON.parse(line))))).toEqual(idsOf(served));
  });
  expect(await readTopic(`${site.namespace}.interactions`)).toHaveLength(passedOn);

  await send(first, "PUT", { ...PLAN, traffic: 1 });
  const variants = variantsOf(await listsOf(first));
  await eventually(async () => expect(variantsOf(await listsOf(second))).toEqual(variants));
});

test("a variant may be a scenario, in batches too", async (context) => {
  const site = siteFor(context, "embedded");
  const api = await site.start("serve", "--config", site.file("eddy.yaml", "scenarios: {home: {n: 2}, short: {n: 1}}"));
  await api.write("POST", "/v1/events", OLD);
  const variants = [{ name: "2" }, { name: "1", scenario: "short" }, { name: "0", external: true }];
  expect(await send(api, "PUT", { name: "home", scenario: "home", traffic: 1, variants })).toBe("200");
  const { body } = await api.call("POST", "/v1/recommendations/batch", {}, { userIds: USERS, scenario: "home" });
  expect(new Set(body.lists.map(({ variant, items }) => `${variant} ${items.length}`))).toEqual(
    new Set(["2 2", "1 1", "0 0"]),
  );
});

test("why-not answers for the user's variant", async (context) => {
  const site = siteFor(context, "embedded");
  const api = await site.start("serve", "--config", site.file("eddy.yaml", "scenarios: {none: {filter: never}}"));
  await api.write("POST", "/v1/events", OLD);
  const variants = ["a", "b"].map((name) => ({ name, scenario: "none" }));
  expect(await send(api, "PUT", { name: "home", traffic: 1, variants })).toBe("200");
  expect((await api.get("/v1/why-not", { userId: "new", itemId: "1" })).causes).toMatchObject([{ cause: "filter" }]);
});

test.for(BACKENDS)("%s: the list log can be fetched, without deleted users", async (backend, context) => {
  const api = await siteFor(context, backend).start("serve");
  const fetchLog = async (query = "") => (await fetch(`${api.url}/v1/lists${query}`)).text();
  expect(await fetchLog()).toBe("");
  await listsOf(api);
  await eventually(async () => {
    const lines = (await fetchLog()).trimEnd().split("\n");
    expect(lines.map((line) => JSON.parse(line).userId).sort()).toEqual(USERS.toSorted());
  });
  expect(await fetchLog("?since=2999-01-01")).toBe("");

  await api.write("DELETE", "/v1/users", undefined, { userId: USERS[1] });
  const named = (await fetchLog())
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line).userId);
  expect(named.sort()).toEqual(USERS.toSpliced(1, 1).sort());
});
